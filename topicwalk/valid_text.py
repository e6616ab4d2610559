"""Refuse strings that are not Unicode text where they enter, before they reach a library.

Python turns a byte that is not UTF-8, in an argument or a variable, into a lone surrogate. So does
text that was cut in the middle of an emoji. Neither Neo4j nor Arrow can hold one.
"""

import functools
import inspect
import os
from collections.abc import Callable, Collection, Mapping
from typing import Any, ParamSpec, TypeVar

from topicwalk.errors import InputError

Parameters = ParamSpec("Parameters")
Result = TypeVar("Result")

_VARIABLES = ("TOPICWALK_", "NEO4J_")
_FILES_TO_WRITE = ("output", "plot")
_BYTES_AS_SURROGATES = range(0xDC80, 0xDD00)


def refusing_invalid_text(function: Callable[Parameters, Result]) -> Callable[Parameters, Result]:
    """Make a command or a public function check its arguments and the environment first.

    A file's name may have any bytes.
    """

    @functools.wraps(function)
    def checked(*arguments: Parameters.args, **options: Parameters.kwargs) -> Result:
        for variable in os.environ:
            if variable.startswith(_VARIABLES):
                _check_string(os.environ[variable], f"The environment variable {variable}")
        for name, value in _by_name(function, arguments, options).items():
            if name not in _FILES_TO_WRITE:
                _check(value, f"The argument {name!r}")
        try:
            return function(*arguments, **options)
        except UnicodeEncodeError as error:  # Texts from an iterator show only as they are used.
            near = error.object[max(0, error.start - 20) : error.start + 20]
            _check_string(near, f"The text {near!r}")
            raise

    return checked


def _by_name(
    function: Callable[..., Any], arguments: tuple[Any, ...], options: Mapping[str, Any]
) -> dict[str, Any]:
    if not arguments:
        return dict(options)
    return {**inspect.signature(function).bind_partial(*arguments).arguments, **options}


def _check(value: Any, place: str) -> None:
    """Check the strings in a value, a collection or a DataFrame."""
    if isinstance(value, str):
        if _first_surrogate(value) is not None and not os.path.exists(value):  # noqa: PTH110
            _check_string(value, place)
    elif hasattr(value, "dtype") and not _may_hold_strings(value):
        return
    elif isinstance(value, Mapping) or hasattr(value, "itertuples"):
        for key, item in value.items():
            _check(key, f"{place}, in a name")
            _check(item, f"{place}, under {key!r}")
    elif isinstance(value, Collection) and not isinstance(value, bytes | bytearray | range):
        for number, item in enumerate(value, 1):
            if not (isinstance(item, str) and item.isascii()):
                _check(item, f"{place}, item {number}")


def _may_hold_strings(array: Any) -> bool:
    return getattr(array.dtype, "kind", "") in ("O", "U") and getattr(array, "ndim", 1) > 0


def _check_string(text: str, place: str) -> None:
    """The message leaves the text out, since it may be a password."""
    at = _first_surrogate(text)
    if at is None:
        return
    code = ord(text[at])
    if code in _BYTES_AS_SURROGATES:
        cause = f"the byte 0x{code & 0xFF:02X}, from another encoding"
    else:
        cause = f"U+{code:04X}, half of a surrogate pair"
    raise InputError(f"{place}: not UTF-8 text. Character {at + 1} is {cause}.")


def _first_surrogate(text: str) -> int | None:
    try:
        text.encode()
    except UnicodeEncodeError as error:
        return error.start
    return None
