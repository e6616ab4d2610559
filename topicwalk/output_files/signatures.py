"""Tell topicwalk's output from users' files, by a closing comment with a checksum.

The checksum makes a file that a user has edited theirs.
"""

import hashlib
import mmap
import re
import zlib
from pathlib import Path

from topicwalk import settings

_WORDS = b"Written by topicwalk, checksum "
_COMMENTS = {
    "html": (b"\n<!-- ", b" -->\n"),
    "svg": (b"\n<!-- ", b" -->\n"),
    "pdf": (b"\n% ", b"\n"),
    "cypher": (b"// ", b"\n"),
    "js": (b"// ", b"\n"),
    "grass": (b"/* ", b" */\n"),
}
_PNG_END = b"\0\0\0\0IEND\xaeB`\x82"
_CHECKSUM_DIGITS = 16
_SIGNATURE = re.compile(rb"([0-9a-f]{16})(?: -->\n| \*/\n|\n|.{4}%b)" % _PNG_END, re.DOTALL)

# Release 0.2.0 signed nothing. Its files are known by how they begin, or by their checksums.
_UNSIGNED_BEGINNINGS = (
    # A report
    rb'<!doctype html>.{,400}<link rel="icon" href="data:,">\s+<title>[^<]*: topics</title>\s+'
    rb"<style>:root \{ --ink: #1f2328;",
    # A topic's tree
    rb'<svg xmlns=[^>]* class="marks".*? -148 0z" fill="#ecf7f2" stroke="#1a7f5a"',
    # A plot as SVG, and as a PNG of 715 or 1210 by 418 pixels at 110 dots an inch
    rb'<\?xml.{,300} height="273\.6pt".*?<!-- (Precision at R|Perplexity \(lower is better\)'
    rb"|\xce\xbb) -->",
    rb"\x89PNG.{8}IHDR\0\0(\x02\xcb|\x04\xba)\0\0\x01\xa2.{,30}Matplotlib.{,80}pHYs\0\0\x10\xeb",
    # The parameters for Neo4j Browser
    rb":param \{category: [^\n]*, topic: \d+\}\r?\n\Z",
)
_UNSIGNED_BROWSER_FILES = b"""
064dec044a8c3a90 0a5170294752682e 1c15b73efdb7cb38 2aabd73bc7d67f15 3dc7dd51d44f7e2d
43dc75ffe605bd1c 4e81190153b3fffe 60c0de9321d20b90 6cfd20008a4cfef3 7920b618c1f775c4
92391037c763156e 9d2ad8289612e7ea a1fee85e1daa9489 a6c7d445656834d3 a89fa8361033b7fc
ab45b7334c05a9aa b368594de7128090 cacac3aad3dc42b3 d55ef2eb14caddf1 dfd331c2f07fe87f
eb6cf03d007a7cc9 fb31616a8941bb03""".split()
_TELLING_BYTES = 1 << 20


def signed(content: bytes, form: str) -> bytes:
    """The content with a signature that programs which read this format pass over."""
    if form == "png":
        return _signed_png(content)
    if form == "zip":  # Its last two bytes give the length of a comment.
        length = len(_WORDS) + _CHECKSUM_DIGITS + 1
        covered = content[:-2] + length.to_bytes(2, "little") + _WORDS
        return covered + _checksum(covered) + b"\n"
    if form not in _COMMENTS:  # It has no room for one, so the home keeps the checksum.
        _receipt(content).parent.mkdir(mode=0o700, parents=True, exist_ok=True)
        _receipt(content).touch()
        return content
    opening, closing = _COMMENTS[form]
    covered = content + opening + _WORDS
    return covered + _checksum(covered) + closing


def is_ours(path: Path) -> bool:
    """Whether replacing the file loses nothing of a user's."""
    if path.stat().st_size == 0:
        return True
    with path.open("rb") as file, mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_READ) as content:
        start = content.rfind(_WORDS)
        if start < 0:
            return _is_unsigned_output(content[:_TELLING_BYTES]) or _receipt(content).exists()
        end = start + len(_WORDS)
        signature = _SIGNATURE.fullmatch(content[end : end + _TELLING_BYTES])
        return signature is not None and signature[1] == _checksum(content[:end])


def _receipt(content: bytes | mmap.mmap) -> Path:
    return settings.home() / "cache" / "written" / hashlib.sha256(content).hexdigest()


def _signed_png(content: bytes) -> bytes:
    """The comment is a text chunk before the last one: its length, its body and their CRC."""
    body = b"tEXtComment\0" + _WORDS
    length = len(body) - len(b"tEXt") + _CHECKSUM_DIGITS
    before = content.removesuffix(_PNG_END) + length.to_bytes(4)
    body += _checksum(before + body)
    return before + body + zlib.crc32(body).to_bytes(4) + _PNG_END


def _is_unsigned_output(head: bytes) -> bool:
    if _checksum(head.replace(b"\r\n", b"\n")) in _UNSIGNED_BROWSER_FILES:
        return True
    return any(re.match(beginning, head, re.DOTALL) for beginning in _UNSIGNED_BEGINNINGS)


def _checksum(content: bytes) -> bytes:
    return hashlib.sha256(content).hexdigest()[:_CHECKSUM_DIGITS].encode()
