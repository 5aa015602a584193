"""The standard library's values that an expression makes of plain data. See `Made` in languages/inputs/value.ts."""

from __future__ import annotations

import importlib
import re
from operator import attrgetter
from typing import Callable

# A source begins with its module, if it needs one.
MODULE = re.compile(r"^(\w+)\.")
DAY, HOUR = ("year", "month", "day"), ("hour", "minute", "second", "microsecond")

Parts = Callable[[object], "tuple[object, ...]"]


def text(value: object) -> tuple[object, ...]:
    return (str(value),)


def with_zone(*names: str) -> Parts:
    return lambda value: attrgetter(*names, *["tzinfo"] * bool(getattr(value, "tzinfo")))(value)


# By the name of the class, so that none of these modules is loaded for it.
PARTS: dict[str, Parts] = {
    "datetime.date": attrgetter(*DAY),
    "datetime.time": with_zone(*HOUR),
    "datetime.datetime": with_zone(*DAY, *HOUR),
    "datetime.timedelta": attrgetter("days", "seconds", "microseconds"),
    "datetime.timezone": lambda zone: (getattr(zone, "utcoffset")(None),),
    "zoneinfo.ZoneInfo": text,
    "decimal.Decimal": text,
    "fractions.Fraction": attrgetter("numerator", "denominator"),
    "pathlib.PurePosixPath": text,
    "pathlib.PureWindowsPath": text,
    "builtins.range": attrgetter("start", "stop", "step"),
}


def recipe_of(value: object) -> tuple[str, tuple[object, ...]] | None:
    """Its source and its items. A time with a fraction of a second was most likely read from the clock."""
    name = f"{str(type(value).__module__).partition('.')[0]}.{type(value).__name__}"
    if name not in PARTS or getattr(value, "microsecond", None) or getattr(value, "fold", None):
        return None
    return f"{name.replace('builtins.', '')}(…)", PARTS[name](value)


def make(source: str, items: list[object]) -> object:
    modules = {name: importlib.import_module(name) for name in MODULE.findall(source)}
    places = ", ".join(f"items[{index}]" for index in range(len(items)))
    value = eval(source.replace("…", places), {**modules, "items": items, "__name__": "__main__"})
    if "decimal" in modules and not value.is_finite():
        raise ValueError("The variation of its text is no number.")
    return value
