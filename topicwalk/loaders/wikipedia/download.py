"""Fetch a wiki's latest complete dump over one connection, and explain what goes wrong."""

import os
from http import HTTPStatus

import requests
from filelock import FileLock
from rich.filesize import decimal

from topicwalk.console import progress, say
from topicwalk.downloads import download, open_session
from topicwalk.errors import InputError
from topicwalk.loaders.wikipedia.mirror import Mirror, RemoteFile

WIKIMEDIA = "https://dumps.wikimedia.org"

_REFUSALS = (HTTPStatus.FORBIDDEN, HTTPStatus.TOO_MANY_REQUESTS)
_CONTACT_HINT = (
    "Wikimedia asks for a way to reach whoever downloads, and may refuse others. "
    "Set TOPICWALK_CONTACT to your e-mail or web address."
)


def find_latest(wiki: str) -> list[RemoteFile]:
    url = (os.environ.get("TOPICWALK_WIKIPEDIA_URL") or WIKIMEDIA).rstrip("/")
    try:
        with open_session(_contact()) as session:
            files = Mirror(session, url, wiki).latest_dump()
    except (requests.RequestException, KeyError, TypeError, ValueError) as error:
        raise _failure(f"Cannot list the dumps of {wiki} at {url}", error) from error
    if not files:
        raise InputError(f"{url} has no complete dump of {wiki!r}, and no file has that name.")
    return files


def fetch(files: list[RemoteFile]) -> None:
    """Download those of one dump's files that the cache lacks."""
    folder = files[0].path.parent
    folder.mkdir(parents=True, exist_ok=True)
    with FileLock(folder / "lock"), open_session(_contact()) as session:
        missing = [file for file in files if not file.path.exists()]
        if missing:
            size = decimal(sum(file.size for file in missing))
            say(f"Downloading {size} of {folder.parent.name} ({folder.name}) to {folder}")
            if not _contact():
                say(_CONTACT_HINT)
        for file in missing:
            try:
                with progress(file.path.name, file.size or None) as advance:
                    download(session, file.url, file.path, file.checksum, advance)
            except requests.RequestException as error:
                raise _failure(f"Cannot download {file.url}", error) from error
    if not any(file.path.name.endswith(".sql.gz") for file in files):
        say("This date has no SQL tables, so categories that only templates add are left out.")


def _contact() -> str:
    return os.environ.get("TOPICWALK_CONTACT", "").strip()


def _failure(what: str, cause: Exception) -> InputError:
    response = cause.response if isinstance(cause, requests.HTTPError) else None
    refused = response is not None and response.status_code in _REFUSALS
    advice = _CONTACT_HINT if refused else "Run the command again to resume."
    return InputError(
        f"{what}: {cause}\n{advice} Or set TOPICWALK_WIKIPEDIA_URL to a mirror, or give dump files."
    )
