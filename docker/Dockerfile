# From the repository's root: docker build -f docker/Dockerfile -t topicwalk .
FROM python:3.11-slim

RUN --mount=type=bind,target=/source \
    pip install --no-cache-dir "/source[cluster]" \
    && useradd --create-home --uid 1000 topicwalk \
    && install -d -m 1777 /state

# Downloads, copies of models and compiled kernels: all can be deleted. Any user may keep them here.
ENV TOPICWALK_HOME=/state/home \
    TOPICWALK_CACHE=/state/downloads \
    NUMBA_CACHE_DIR=/state/kernels

USER topicwalk
WORKDIR /home/topicwalk
ENTRYPOINT ["topicwalk"]
CMD ["worker"]
