"""Find a wiki's latest complete dump on Wikimedia's site or a mirror.

There are two sources. A run, in `WIKI/YYYYMMDD`, has the SQL tables and the deprecated XML dump.
A content export, in `other/mediawiki_content_current/WIKI/YYYY-MM-DD`, has only the XML.
"""

import json
import re
from http import HTTPStatus
from pathlib import Path
from typing import Any, NamedTuple
from urllib.parse import urlsplit

import requests

from topicwalk import settings
from topicwalk.downloads import TIMEOUT_SECONDS

# The XML has all that `page` and `redirect` would add.
_TABLE_JOBS = ("categorylinkstable", "linktargettable", "pagepropstable")
_PAGES_JOB = "articlesmultistreamdump"
_EXPORTS = "other/mediawiki_content_current"

_DATED_FOLDER = re.compile(r'href="(?:[^"]*/)?(\d{4}-?\d\d-?\d\d)/?"')
_WANTED = re.compile(r"[\w.-]+\.(?:sql\.gz|xml[\w-]*\.bz2)")
_CHECKSUM = re.compile(r"^([0-9a-f]{40,64}) +\*?(\S+)", re.M)
_ABSENT = (HTTPStatus.NOT_FOUND, HTTPStatus.GONE)


class RemoteFile(NamedTuple):
    url: str
    size: int  # 0 if the server does not say
    checksum: str  # SHA-1 or SHA-256
    path: Path


class Mirror(NamedTuple):
    """One wiki's dumps at one address. Dates are written YYYYMMDD."""

    session: requests.Session
    url: str
    wiki: str

    def latest_dump(self) -> list[RemoteFile]:
        """The files of the newest date that has a whole run or an export; failing that, any XML."""
        # Some mirrors keep the runs in `dumps/`, beside `other/`. The address may be either level.
        in_dumps = urlsplit(self.url).path.endswith("/dumps")
        top = self.url.removesuffix("/dumps") if in_dumps else self.url
        runs = self._dated_folders(self.url, f"{top}/dumps")
        exports = self._dated_folders(f"{self.url}/{_EXPORTS}", f"{top}/{_EXPORTS}")
        without_tables: list[RemoteFile] = []
        for date in sorted(runs | exports, reverse=True):
            pages, tables = self._run(runs[date], date) if date in runs else (None, None)
            if pages and tables is not None:
                return pages + tables
            if date in exports and (shards := self._export(exports[date], date)):
                return shards + (tables or [])
            without_tables = without_tables or pages or []
        return without_tables

    def _dated_folders(self, *parents: str) -> dict[str, str]:
        """The wiki's folders by date, in the first parent that has any."""
        for parent in dict.fromkeys(parents):
            listing = f"{parent}/{self.wiki}/"
            if names := _DATED_FOLDER.findall(self._text(listing)):
                return {name.replace("-", ""): listing + name for name in names}
        return {}

    def _run(self, run: str, date: str) -> tuple[list[RemoteFile] | None, list[RemoteFile] | None]:
        """A run's XML and its tables. Either is None if it is unfinished or lacks a file."""
        try:
            jobs: dict[str, Any] = json.loads(self._text(f"{run}/dumpstatus.json"))["jobs"]
        except json.JSONDecodeError:  # Missing, or half written.
            return None, None
        checksums = self._checksums(f"{run}/{self.wiki}-{date}-sha1sums.txt")

        def files_of(*job_names: str) -> list[RemoteFile] | None:
            listed = [jobs[name] for name in job_names if name in jobs]
            if any(job["status"] not in ("done", "skipped") for job in listed):
                return None
            names = [name for job in listed if job["status"] == "done" for name in job["files"]]
            return self._files(run, date, {name: checksums.get(name, "") for name in names})

        return files_of(_PAGES_JOB), files_of(*_TABLE_JOBS)

    def _export(self, export: str, date: str) -> list[RemoteFile] | None:
        """An export's shards. Its list of checksums is written last."""
        folder = f"{export}/xml/bzip2"
        return self._files(folder, date, self._checksums(f"{folder}/SHA256SUMS"))

    def _files(self, folder: str, date: str, checksums: dict[str, str]) -> list[RemoteFile] | None:
        """The wanted files among these, or None if one cannot be had: mirrors have gaps."""
        files = []
        for name in filter(_WANTED.fullmatch, checksums):
            url = f"{folder}/{name}"
            path = settings.downloads() / "wikipedia" / self.wiki / date / name
            size = path.stat().st_size if path.exists() else self._size(url)
            if size is None or not checksums[name]:
                return None
            files.append(RemoteFile(url, size, checksums[name], path))
        return files

    def _checksums(self, url: str) -> dict[str, str]:
        return {name: checksum for checksum, name in _CHECKSUM.findall(self._text(url))}

    def _text(self, url: str) -> str:
        response = self._request("GET", url)
        return "" if response is None else response.text

    def _size(self, url: str) -> int | None:
        response = self._request("HEAD", url)
        return None if response is None else int(response.headers.get("Content-Length", 0))

    def _request(self, method: str, url: str) -> requests.Response | None:
        """The server's answer, or None if it has no such file."""
        response = self.session.request(method, url, timeout=TIMEOUT_SECONDS)
        if response.status_code in _ABSENT:
            return None
        response.raise_for_status()
        return response
