"""Fetch files over HTTP: wait for a busy server, resume a broken transfer, check the result."""

import hashlib
import string
from collections.abc import Callable
from http import HTTPStatus
from importlib.metadata import version
from pathlib import Path
from urllib.parse import quote

import requests
from requests.adapters import HTTPAdapter
from requests.utils import default_user_agent
from urllib3 import Retry

TIMEOUT_SECONDS = 60

_RETRY = Retry(
    total=5,
    connect=1,
    backoff_factor=1,
    status_forcelist=(429, 500, 502, 503, 504),
    retry_after_max=300,
    raise_on_status=False,  # The last answer says more than "too many retries".
)
_SHA1_DIGITS = 40
_BLOCK_BYTES = 1 << 16


def open_session(contact: str = "") -> requests.Session:
    """A session that names topicwalk, and tries again when a server's `Retry-After` allows."""
    # The form that Wikimedia's User-Agent policy gives: client, contact, library.
    agent = [f"topicwalk/{version('topicwalk')}", default_user_agent()]
    if contact:
        as_ascii = quote(contact, safe=f"{string.punctuation} ", errors="replace")
        agent.insert(1, f"({as_ascii})")
    session = requests.Session()
    session.headers["User-Agent"] = " ".join(agent)
    session.headers["Accept-Encoding"] = "identity"  # Ranges count the file's own bytes.
    for scheme in ("http://", "https://"):
        session.mount(scheme, HTTPAdapter(max_retries=_RETRY))
    return session


def download(
    session: requests.Session,
    url: str,
    path: Path,
    checksum: str,
    advance: Callable[[float], None] = lambda _: None,
) -> None:
    """Save `url` as `path`, which appears only once it has this SHA-1 or SHA-256.

    `advance` is told of the bytes that arrive. A failure is a `requests.RequestException`.
    Callers hold a lock, as two downloads of one file would share their draft.
    """
    path.parent.mkdir(parents=True, exist_ok=True)
    draft = path.with_name(f"{path.name}.part")
    draft.touch()
    advance(draft.stat().st_size)
    _complete(session, url, draft, advance)
    algorithm = "sha1" if len(checksum) == _SHA1_DIGITS else "sha256"
    with draft.open("rb") as stream:
        digest = hashlib.file_digest(stream, algorithm).hexdigest()
    if digest != checksum:
        draft.unlink()
        raise requests.RequestException(f"{path.name} does not match its checksum")
    draft.replace(path)


def _complete(
    session: requests.Session, url: str, draft: Path, advance: Callable[[float], None]
) -> None:
    """Fetch the rest of a draft, over new connections for as long as each makes progress."""
    while True:
        size = draft.stat().st_size
        headers = {"Range": f"bytes={size}-"} if size else {}
        with session.get(url, headers=headers, stream=True, timeout=TIMEOUT_SECONDS) as response:
            if response.status_code == HTTPStatus.REQUESTED_RANGE_NOT_SATISFIABLE:
                return  # An earlier run was stopped after the last byte.
            response.raise_for_status()
            resumed = response.status_code == HTTPStatus.PARTIAL_CONTENT
            try:
                with draft.open("ab" if resumed else "wb") as stream:
                    for block in response.iter_content(_BLOCK_BYTES):
                        advance(stream.write(block))
                return
            except requests.RequestException:
                if draft.stat().st_size <= size:
                    raise
