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

_CONNECTIONS = 8


def fetch_jars() -> list[Path]:
    """The server's class path. A jar gets its final name only once its hash has been checked."""
    pins = dict(map(str.split, files(__package__).joinpath("jars.txt").read_text().splitlines()))
    folder = settings.downloads() / "jars"
    if _missing(pins, folder):
        folder.mkdir(parents=True, exist_ok=True)
        with FileLock(folder / "lock"):
            if missing := _missing(pins, folder):  # Another command may have held the lock.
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


def _missing(pins: dict[str, str], folder: Path) -> dict[str, str]:
    return {path: digest for path, digest in pins.items() if not (folder / path).exists()}


def _download(pins: dict[str, str], folder: Path) -> None:
    # Both are slow to import, and only the first command needs them.
    from jgo.constants import MAVEN_CENTRAL_URL

    from topicwalk.downloads import download, open_session

    repository = (os.environ.get("TOPICWALK_MAVEN_URL") or MAVEN_CENTRAL_URL).rstrip("/")
    say(f"Downloading Neo4j Community (GPLv3, about 140 MB) to {folder}")
    session = open_session()
    pool = ThreadPoolExecutor(_CONNECTIONS)

    def fetch(path: str) -> None:
        download(session, f"{repository}/{path}", folder / path, pins[path])

    try:
        with progress("Downloading Neo4j", len(pins)) as advance:
            for _ in pool.map(fetch, pins):
                advance(1)
    except (OSError, ValueError) as error:
        raise DatabaseError(
            f"Cannot download Neo4j: {error}\n"
            "Run the command again to resume. "
            "Or set TOPICWALK_MAVEN_URL to a Maven mirror, or NEO4J_URI to a server of your own."
        ) from error
    finally:
        pool.shutdown(cancel_futures=True)
        session.close()
