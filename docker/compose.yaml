# Neo4j, workers and, with `--profile dask`, a Dask cluster. See docs/operations.md.
name: topicwalk

x-topicwalk: &topicwalk
  build:
    context: ..
    dockerfile: docker/Dockerfile
  init: true
  cap_drop: [ALL]
  security_opt: ["no-new-privileges:true"]
  environment:
    NEO4J_URI: bolt://neo4j:7687
    NEO4J_PASSWORD: ${NEO4J_PASSWORD:?choose a password of 8 or more characters, without a slash}
    TOPICWALK_CONTACT: ${TOPICWALK_CONTACT:-}
  volumes:
    - state:/state
  depends_on:
    neo4j:
      condition: service_healthy

services:
  neo4j:
    image: neo4j:5.26-community
    restart: unless-stopped
    stop_grace_period: 2m
    environment:
      NEO4J_AUTH: neo4j/${NEO4J_PASSWORD:?choose a password of 8 or more characters, without a slash}
      # Neo4j refuses a heap and page cache that exceed the memory, so the heap is a share of it.
      # A size takes precedence over the share. The image ignores an empty one.
      NEO4J_server_jvm_additional: -XX:MaxRAMPercentage=40
      NEO4J_server_memory_heap_max__size: ${TOPICWALK_HEAP:-}
      NEO4J_server_memory_pagecache_size: ${TOPICWALK_PAGE_CACHE:-512m}
      NEO4J_dbms_usage__report_enabled: "false"
      NEO4J_client_allow__telemetry: "false"
    ports:
      - 127.0.0.1:7474:7474
      - 127.0.0.1:7687:7687
    volumes:
      - graph:/data
    healthcheck:
      test: [CMD, wget, --quiet, --output-document=/dev/null, "http://127.0.0.1:7474"]
      interval: 10s
      start_period: 5m

  worker:
    <<: *topicwalk
    command: [worker]
    restart: unless-stopped
    stop_grace_period: 1m
    deploy:
      replicas: 2
    healthcheck:
      test: [CMD, topicwalk, query, RETURN 1]
      interval: 1m

  # One command, on files in the folder that TOPICWALK_DATA names: `docker compose run cli ...`
  cli:
    <<: *topicwalk
    profiles: [cli]
    command: [status]
    working_dir: /data
    # Reports are written to that folder. Its owner may not be the workers' user, who owns `state`.
    user: ${TOPICWALK_USER:-1000:1000}
    volumes:
      - cli-state:/state
      - ${TOPICWALK_DATA:-.}:/data

  # Whoever reaches a scheduler can run code on its workers, so it has no published port.
  scheduler:
    <<: *topicwalk
    profiles: [dask]
    entrypoint: [dask, scheduler, --no-dashboard]
    restart: unless-stopped
    environment: {}
    healthcheck:
      test: [CMD, python, -c, "import socket; socket.create_connection(('127.0.0.1', 8786))"]
      interval: 10s

  dask-worker:
    <<: *topicwalk
    profiles: [dask]
    entrypoint: [dask, worker, "tcp://scheduler:8786", --no-dashboard]
    restart: unless-stopped
    deploy:
      replicas: 2
    depends_on:
      neo4j:
        condition: service_healthy
      scheduler:
        condition: service_healthy

volumes:
  graph:
  state:
  cli-state:
