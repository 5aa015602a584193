"""What an instrumented test calls. See project/inputs/protocol.ts."""

from __future__ import annotations

import builtins
import contextlib
import functools
import inspect
import json
import sys
import threading
from collections import Counter
from typing import Callable, cast

from runproof_events import now
from runproof_probes import recorder
from runproof_repeat import Test, deadline, is_fresh, plan, running, say
from runproof_run_once import Run, itself
from runproof_values import encode_all

Function = Callable[..., object]

# A key has a site before the title, and that of a helper has its turn after it.
TITLES = [key.partition(" ")[2] for key in plan.get("tests", {})]
PLANNED = {*TITLES, *(title.rpartition(" ")[0] for title in TITLES)}

# How often each test or helper has been called.
turns: Counter[str] = Counter()


def awaited(function: Function, args: tuple[object, ...], keywords: dict[str, object]) -> None:
    result = function(*args, **keywords)
    if inspect.iscoroutine(result):
        import asyncio

        asyncio.run(result)


def title_of(owner: dict[str, object]) -> str:
    return " ".join([*cast("list[str]", owner.get("suite", [])), str(owner.get("name", ""))])


def key_of(site: int) -> str:
    return f"{site} {title_of(json.loads(recorder.owner))}"


def is_planned(owner: dict[str, object]) -> bool:
    return "tests" not in plan or title_of(owner) in PLANNED


def row_of(function: Function, args: tuple[object, ...], keywords: dict[str, object]) -> list[tuple[str, object]]:
    with contextlib.suppress(TypeError):
        bound = inspect.signature(function).bind(*args, **keywords)
        bound.apply_defaults()
        return encode_all(bound.arguments.items())
    return []


def repeat(key: str, function: Function, args: tuple[object, ...], keywords: dict[str, object]) -> bool:
    """And whether it ran as it is."""
    own = plan.get("tests", {}).get(key)
    if now() > deadline or (own is None and "tests" in plan):
        return False
    file, fixtures = function.__code__.co_filename, [*args, *keywords.values()]
    one = Test(key, lambda: awaited(function, args, keywords), file, fixtures)
    is_whole = not own or one.vary(own)
    if not is_fresh:
        row = [] if own else row_of(function, args, keywords)
        say({**one.run(own["inputs"] if own else None), "given": row, "isCutShort": not is_whole})
    return not is_fresh


def test(site: int) -> Callable[[Function], Function]:
    def decorate(function: Function) -> Function:
        @functools.wraps(function)
        def stand_in(*args: object, **keywords: object) -> object:
            if running:
                return function(*args, **keywords)
            key = key_of(site)
            turns[key] += 1
            if turns[key] == 1:
                repeat(key, function, args, keywords)
            return None

        return stand_in

    return decorate


def helper(site: int) -> Callable[[Function], Function]:
    """It counts as a test where no test is being repeated. Its caller may need what it does."""

    def decorate(function: Function) -> Function:
        @functools.wraps(function)
        def stand_in(*args: object, **keywords: object) -> None:
            if not running:
                key = key_of(site)
                turns[key] += 1
                if repeat(f"{key} {turns[key]}", function, args, keywords):
                    return
            function(*args, **keywords)

        return stand_in

    return decorate


def current() -> Run | None:
    return running[0] if running and threading.current_thread() is threading.main_thread() else None


def call(site: int, callee: Function) -> Function:
    run = current()
    return run.call(site, callee) if run else callee


def given(site: int, value: object) -> object:
    """For the right side of an assignment or an operator."""
    return call(site, itself)(value)


def see(site: int, value: object) -> None:
    if run := current():
        run.see(site, value)


def looked(*_: None) -> None:
    if run := current():
        run.looked()


def attempted() -> contextlib.AbstractContextManager[None]:
    run = current()
    return run.attempted() if run else contextlib.nullcontext()


recorder.is_quiet = True
vars(builtins).update(_runproof_inputs_=sys.modules[__name__])
