"""What the English Wikipedias' commonest templates within a sentence show to a reader.

A dump's templates are programs, which are not run. These stand-ins keep a sentence whole, and
leave out what it can spare: conversions, pronunciations, the names of languages.
"""

import re
from collections.abc import Callable
from functools import partial

_MONTH_NAMES = (
    "January February March April May June July August September October November December"
)
_MONTHS = {str(number): name for number, name in enumerate(_MONTH_NAMES.split(), 1)}
_NUMBER = re.compile(r"[-−+]?[\d.][\d.,/+e-]*")
_RANGE_WORDS = {"-": "–", "–": "–", "x": " × ", "×": " × ", "+/-": " ± ", "±": " ± ", ",": ", "}
_RANGE_WORDS |= {word: f" {word} " for word in ("to", "and", "or", "by", "to about", "+")}
_UNITS = {"C": "°C", "F": "°F"}
_SHIP_PREFIXES = "USS USNS USCGC HMS HMAS HMCS HMNZS RFA RMS SMS SS MS MV"


class Arguments:
    """A template's arguments by name. Unnamed ones have their position as a name, from 1."""

    def __init__(self, parameters: str) -> None:
        self._values: dict[str, str] = {}
        position = 0
        for parameter in parameters.split("|")[1:]:
            name, equals, value = parameter.partition("=")
            if not equals:
                position += 1
                name, value = str(position), parameter
            # A bare sign would name an argument of the template around this one.
            self._values[name.strip()] = value.strip().replace("=", "&#61;")

    def __getitem__(self, name: int | str) -> str:
        return self._values.get(str(name), "")

    def unnamed(self) -> list[str]:
        return [value for name, value in self._values.items() if name.isdigit() and value]


def shown_text(name: str, parameters: str) -> str:
    """The text of `{{name|...}}`, given its name in lower case. Empty for any other template."""
    show = _first if name.startswith("lang-") else _TEMPLATES.get(name)
    return show(Arguments(parameters)) if show else _SIGNS.get(name, "")


def _words(*words: str) -> str:
    return " ".join(filter(None, words))


def _first(arguments: Arguments) -> str:
    return arguments[1]


def _second(arguments: Arguments) -> str:
    return arguments[2]


def _last(arguments: Arguments) -> str:
    return "".join(arguments.unnamed()[-1:])


def _joined(arguments: Arguments) -> str:
    return "".join(arguments.unnamed())


def _after(prefix: str, arguments: Arguments) -> str:
    return (prefix + "–".join(arguments.unnamed())).strip()


def _japanese(arguments: Arguments) -> str:
    """The English name, else the romanised one, else the original."""
    return arguments[1] or arguments[3] or arguments[2]


def _measure(arguments: Arguments) -> str:
    """The measure that `convert` is given: "5 km", "150 to 250 kg" or "6 ft 2 in"."""
    parts = [arguments[1]]
    at = 2
    while joint := _RANGE_WORDS.get(arguments[at].removesuffix("(-)")):
        parts += [joint, arguments[at + 1]]
        at += 2
    parts += [" ", _UNITS.get(arguments[at], arguments[at])]
    # A number with no unit after it is the precision.
    while _NUMBER.fullmatch(arguments[at + 1]) and arguments[at + 2].isalpha():
        parts += [" ", arguments[at + 1], " ", arguments[at + 2]]
        at += 2
    return "".join(parts)


def _value(arguments: Arguments) -> str:
    power = f"×10^{arguments['e']}" if arguments["e"] else ""
    return _words(arguments[1] + power, arguments["u"] or arguments["ul"])


def _fraction(arguments: Arguments) -> str:
    numbers = arguments.unnamed()
    if len(numbers) == 1:
        return f"1/{numbers[0]}"
    return _words(*numbers[:-2], "/".join(numbers[-2:]))


def _date(arguments: Arguments) -> str:
    """From a year, a month and a day, of which the last two may be missing."""
    year, month, day = arguments[1], arguments[2], arguments[3]
    return _words(day.lstrip("0"), _MONTHS.get(month.lstrip("0"), month), year)


def _as_of(arguments: Arguments) -> str:
    opening = "since" if arguments["since"] else "as of"
    if not arguments["lc"]:
        opening = opening.capitalize()
    return arguments["alt"] or _words(opening, _date(arguments))


def _old_style_date(arguments: Arguments) -> str:
    return _words(arguments[1], arguments[2])


def _ship(prefix: str | None, arguments: Arguments) -> str:
    """As in "USS Maine (ACR-1)". Without a `prefix`, the first argument gives it."""
    first = 1 if prefix else 2
    prefix = prefix or arguments[1]
    name, number, style = arguments[first], arguments[first + 1], arguments[first + 2]
    bracketed = f"({number})" if number else ""
    styles = {"1": [number], "2": [name], "3": [name, bracketed], "6": [prefix, name]}
    return _words(*styles.get(style, [prefix, name, bracketed]))


def _ship_class(arguments: Arguments) -> str:
    return f"{arguments[1]}-class {arguments[2]}"


def _other_wiki_link(arguments: Arguments) -> str:
    return arguments["lt"] or arguments[1]


_NAMES: dict[Callable[[Arguments], str], str] = {
    _first: "nowrap, nobr, nobold, noitalic, small, big, sup, sub, em, strong, var, sc, smallcaps"
    ", small caps, abbr, tooltip, flag, flagcountry, math, mvar, iast, iast3, date"
    ", visible anchor, vanchor, not a typo, proper name, linktext",
    _second: "lang, langx, script, wikt-lang",
    _last: "transl, translit, transliteration, tlit",
    _joined: "chem, gaps, sic",
    _japanese: "nihongo, nihongo foot, nihongo2, nihongo4, nihongo krt",
    _measure: "convert, cvt",
    _value: "val",
    _fraction: "frac, sfrac, fraction",
    _date: "birth date, birth date and age, bda, dob, death date, death date and age, dda"
    ", start date, start date and age, end date, film date",
    _as_of: "as of, asof",
    _old_style_date: "oldstyledate, oldstyledatedy",
    _ship_class: "sclass, sclass-, sclass2, sclass2-",
    _other_wiki_link: "ill, illm, interlanguage link, interlanguage link multi",
    partial(_after, "c. "): "circa, c.",
    partial(_after, "fl. "): "floruit, fl., fl",
    partial(_after, "r. "): "reign, r.",
    partial(_after, "US$"): "us$, usd",
    partial(_ship, None): "ship",
    **{partial(_ship, prefix): prefix.lower() for prefix in _SHIP_PREFIXES.split()},
}
_TEMPLATES = {name: show for show, names in _NAMES.items() for name in names.split(", ")}
_SIGNS = {
    **dict.fromkeys(["snd", "snds", "spnd", "spaced ndash", "spaced en dash"], " – "),
    **dict.fromkeys(["ndash", "en dash"], "–"),
    **dict.fromkeys(["mdash", "em dash"], "—"),
    "nbsp": " ",
    "=": "&#61;",
    "'": "’",
    "'s": "’s",
}
