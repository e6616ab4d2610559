"""Download Neo4j's jars from Maven Central, each checked against the hash in `jars.txt`."""

import os
import shutil
from concurrent.futures import ThreadPoolExecutor
from importlib.resources import files
from pathlib import Path

from filelock import FileLock

from topicwalk import settings
from topicwalk.console import progress, say
from topicwalk.errors import DatabaseError


def fetch_jars() -> list[Path]:
    """The server's class path. A jar gets its final name only once its hash has been checked."""
    pins = dict(map(str.split, files(__package__).joinpath("jars.txt").read_text().splitlines()))
    folder = settings.downloads() / "jars"
    missing = {path: digest for path, digest in pins.items() if not (folder / path).exists()}
    if missing:
        _download(missing, folder)
    return [folder / path for path in pins]


def unpacked_browser() -> Path:
    """Neo4j Browser's jar as a folder. The server serves it, with any page that is added later."""
    jar = next(jar for jar in fetch_jars() if jar.name.startswith("neo4j-browser-"))
    folder, draft = jar.with_suffix(""), jar.with_suffix(".part")
    if not folder.exists():
        with FileLock(jar.with_suffix(".lock")):
            if not folder.exists():
                shutil.unpack_archive(jar, draft, "zip")
                guide = draft / "browser" / "topicwalk" / "guide.html"
                guide.parent.mkdir(exist_ok=True)
                guide.write_text("<p>For a guide, run <code>topicwalk browser</code>.</p>")
                draft.rename(folder)
    return folder


def _download(pins: dict[str, str], folder: Path) -> None:
    import pooch
    from jgo.constants import MAVEN_CENTRAL_URL

    repository = (os.environ.get("TOPICWALK_MAVEN_URL") or MAVEN_CENTRAL_URL).rstrip("/")
    say(f"Downloading Neo4j Community (GPLv3, about 140 MB) to {folder}")
    pooch.get_logger().setLevel("ERROR")
    source = pooch.create(folder, f"{repository}/", registry=pins, retry_if_failed=2)
    pool = ThreadPoolExecutor(8)
    try:
        for path in pins:
            (folder / path).parent.mkdir(parents=True, exist_ok=True)
        with progress("Downloading Neo4j", len(pins)) as advance:
            for _ in pool.map(source.fetch, pins):
                advance(1)
    except (OSError, ValueError) as error:
        raise DatabaseError(
            f"Cannot download Neo4j: {error}\n"
            "Set TOPICWALK_MAVEN_URL to a Maven mirror, or NEO4J_URI to a server of your own."
        ) from error
    finally:
        pool.shutdown(cancel_futures=True)
