"""Arguments as data, and results as text. See languages/inputs/value.ts."""

from __future__ import annotations

import inspect
import itertools
import math
import re
from collections.abc import Iterable, Mapping
from types import FunctionType
from typing import Callable, cast

from runproof_made import make, recipe_of

MAX_DEPTH, MAX_ITEMS, MAX_LENGTH, MAX_INTEGER = 5, 50, 2000, 2**53
MAX_STATE, MAX_BITS = 200, 1000
SAMPLES = {"bool": True, "int": 1, "float": 1.5, "str": "a"}
CONTAINERS: dict[str, Callable[[list[object]], object]] = {"list": list, "tuple": tuple, "set": set, "iterator": iter}


def encode(value: object, others: list[object], depth: int = 0) -> object:
    """Adds to `others` the parts that are no plain data."""
    kind = type(value)
    if value is None or kind is bool or (type(value) is int and abs(value) < MAX_INTEGER):
        return value
    if type(value) is int and value.bit_length() <= MAX_BITS:
        return {"kind": "big", "value": str(value)}
    if type(value) is float and math.isfinite(value):
        return {"kind": "float", "value": value}
    if type(value) is str and len(value) <= MAX_LENGTH:
        return value
    if type(value) is bytes and len(value) <= MAX_LENGTH:
        return {"kind": "bytes", "value": value.decode("latin1")}
    if isinstance(value, (list, tuple, set, dict)) and depth < MAX_DEPTH and len(value) <= MAX_ITEMS:
        if kind in (list, tuple, set):
            items = sorted(value, key=repr) if kind is set else value
            return {"kind": kind.__name__, "items": [encode(item, others, depth + 1) for item in items]}
        if type(value) is dict and all(type(key) is str for key in value):
            return {"kind": "object", "members": [(key, encode(value[key], others, depth + 1)) for key in value]}
    if recipe := recipe_of(value):
        return {"kind": "made", "source": recipe[0], "items": [encode(item, others, depth + 1) for item in recipe[1]]}
    others.append(value)
    return {"kind": "other", "index": len(others) - 1, "isFunction": kind is FunctionType}


def encode_all(members: Iterable[tuple[str, object]]) -> list[tuple[str, object]]:
    return [(key, encode(value, [])) for key, value in members]


def decode(data: object, others: list[object]) -> object:
    if not isinstance(data, dict):
        return data
    kind = data["kind"]
    if kind in CONTAINERS:
        return CONTAINERS[kind]([decode(item, others) for item in data["items"]])
    if kind == "object":
        return {key: decode(member, others) for key, member in data["members"]}
    if kind == "made":
        return make(data["source"], [decode(item, others) for item in data["items"]])
    if kind == "other":
        return others[data["index"]]
    if kind == "big":
        return int(data["value"])
    return float(data["value"]) if kind == "float" else data["value"].encode("latin1", "replace")


def literal_of(value: object, depth: int = 0) -> str:
    """Raises ValueError where it has none."""
    kind = type(value)
    if value is None or kind in (bool, int, str, bytes) or (type(value) is float and math.isfinite(value)):
        return repr(value)
    if kind not in (list, tuple, set, dict) or depth > 2 * MAX_DEPTH:
        raise ValueError
    if isinstance(value, dict):
        pairs = (f"{literal_of(key, depth + 1)}: {literal_of(value[key], depth + 1)}" for key in value)
        return f"{{{', '.join(sorted(pairs))}}}"
    items = [literal_of(item, depth + 1) for item in cast("Iterable[object]", value)]
    if kind is set:
        return f"{{{', '.join(sorted(items))}}}" if items else "set()"
    return f"[{', '.join(items)}]" if kind is list else f"({', '.join(items)}{',' if len(items) == 1 else ''})"


def text_of(value: object) -> tuple[str, bool]:
    """And whether that is a literal."""
    try:
        return literal_of(value), True
    except ValueError:
        pass
    try:
        return repr(value), False
    except Exception:
        return f"<{type(value).__name__}>", False


def state_of(fixtures: list[object]) -> list[object]:
    """Enough of what some objects hold to tell that a run has altered them."""
    state: list[object] = []
    pending = list(fixtures)
    for value in pending:
        if len(state) > MAX_STATE:
            break
        if isinstance(value, (list, tuple, set, dict)):
            state.append(len(value))
            pending += itertools.islice(value.values() if isinstance(value, dict) else value, MAX_ITEMS)
        elif isinstance(value, (str, bytes, int, float)):
            state.append(value)
        else:
            state.append(id(value))
            # What a test case keeps private is its framework's.
            is_case = hasattr(type(value), "assertEqual")
            is_code = inspect.isclass(value) or inspect.ismodule(value) or inspect.isroutine(value)
            members = {} if is_code else getattr(value, "__dict__", {})
            pending += (member for name, member in members.items() if not (is_case and name.startswith("_")))
    return state


def default_of(parameter: inspect.Parameter) -> object:
    """For one that is `None`, a value of the type that is declared beside it."""
    if parameter.default is not None:
        return parameter.default
    declared = re.fullmatch(r"(?:\w+\.)?Optional\[(\w+)\]|(\w+) \| None", str(parameter.annotation))
    return declared and SAMPLES.get(declared[1] or declared[2])


def declared_type_of(parameter: inspect.Parameter) -> str:
    annotation = "" if parameter.annotation is parameter.empty else parameter.annotation
    declared = annotation.__name__ if type(annotation) is type else str(annotation)
    return f"{declared} | None" if parameter.default is None else declared


def signature_of(callee: Callable[..., object], count: int, keywords: Mapping[str, object]) -> dict[str, object]:
    """What a call with `count` positional arguments leaves at its default, and the types that it is to give."""
    try:
        parameters = list(inspect.signature(callee).parameters.values())
    except Exception:
        return {}
    positional = [each for each in parameters if each.kind <= each.POSITIONAL_OR_KEYWORD]
    rest = [each for each in parameters if each.kind is each.VAR_POSITIONAL]
    given = {str(index): each for index, each in zip(range(count), positional + rest * count)}
    given.update({each.name: each for each in parameters if each.name in keywords})
    names = {each.name for each in given.values()}
    defaults = encode_all(
        (each.name, default_of(each))
        for each in parameters
        if each.name not in names and each.name[0] != "_" and each.kind is not each.POSITIONAL_ONLY
        if type(default_of(each)) in (bool, int, float, str)
    )
    return {"defaults": defaults, "types": {key: declared_type_of(each) for key, each in given.items()}}
