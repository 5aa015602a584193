"""What an instrumented test calls. Its inputs run in forks. See project/inputs/protocol.ts."""

from __future__ import annotations

import builtins
import contextlib
import functools
import gc
import inspect
import json
import os
import select
import signal
import sys
import threading
from collections import Counter
from typing import Callable, TypedDict

from runproof_confine import confine
from runproof_endings import Endings
from runproof_events import dumps, now, write
from runproof_probes import INPUTS, RESULTS, append, read, recorder
from runproof_run_once import Input, Run, itself
from runproof_values import encode_all, state_of

OUTCOMES = os.path.join(RESULTS, "outcomes")
SHORT_TEXT, LONG_TEXT = 300, 4000
MAX_HANGS = 2
# How much longer than its processor time a run may wait.
PATIENCE = 5

Function = Callable[..., object]


class TestPlan(TypedDict):
    inputs: list[Input]
    limitMs: float
    shareMs: float


plan = json.loads(read(INPUTS))
deadline = os.path.getmtime(INPUTS) + plan["budgetMs"] / 1000
is_fresh = plan.get("isFresh", False)
running: list[Run] = []
turns: Counter[str] = Counter()


def awaited(function: Function, args: tuple[object, ...], keywords: dict[str, object]) -> None:
    result = function(*args, **keywords)
    if inspect.iscoroutine(result):
        import asyncio

        asyncio.run(result)


def silence() -> None:
    nowhere = os.open(os.devnull, os.O_RDWR)
    for descriptor in range(3):
        os.dup2(nowhere, descriptor)


class Test:
    spare: float = plan.get("spareMs", 0) / 1000

    def __init__(self, key: str, body: Callable[[], object], file: str, fixtures: list[object]) -> None:
        self.key, self.body, self.file, self.fixtures = key, body, file, fixtures
        self.endings = Endings()

    def run(self, inputs: list[Input] | None, varied: Input | None = None) -> dict[str, object]:
        watched = None if inputs is None else {each["site"] for each in inputs}
        running[:] = [Run(varied, watched, LONG_TEXT if is_fresh else SHORT_TEXT)]
        outcome = running[0].outcome_of(self.body, self.file, plan["seed"])
        running.clear()
        return {"test": self.key, **outcome}

    def try_inputs(self, inputs: list[tuple[int, Input]], limit: float, until: float, pipe: int) -> None:
        """Within a fork. It stops after an input that alters a fixture. The kernel ends one that loops."""
        signal.signal(signal.SIGPROF, signal.SIG_DFL)
        # A collection would copy every page that the fork shares.
        gc.freeze()
        silence()
        state = state_of(self.fixtures)
        confine(lambda: setattr(running[0], "is_void", True) if running else None)
        for index, varied in inputs:
            if self.endings.is_idle(varied):
                continue
            write(pipe, f"{index} ".encode())
            signal.setitimer(signal.ITIMER_PROF, limit)
            outcome = self.run([varied], varied)
            write(pipe, f"{self.endings.add(varied, outcome)} {dumps({**outcome, 'input': index})}\n".encode())
            if now() > until or state_of(self.fixtures) != state:
                return

    def in_fork(self, inputs: list[tuple[int, Input]], limit: float, until: float) -> tuple[int, bool]:
        """The index of the last that was tried, and whether it looped."""
        reading, writing = os.pipe()
        child = os.fork()
        if child == 0:
            try:
                self.try_inputs(inputs, limit, until, writing)
            finally:
                os._exit(0)
        os.close(writing)
        chunks = []
        while select.select([reading], [], [], limit * PATIENCE)[0] and (chunk := os.read(reading, 1 << 16)):
            chunks.append(chunk)
        os.close(reading)
        with contextlib.suppress(OSError):
            os.kill(child, signal.SIGKILL)
        has_looped = os.waitpid(child, 0)[1] & 0x7F == signal.SIGPROF
        *lines, begun = [line.split(" ", 2) for line in b"".join(chunks).decode().split("\n")]
        append(OUTCOMES, "".join(f"{outcome}\n" for _, _, outcome in lines))
        by_index = dict(inputs)
        for index, ending, _ in lines:
            self.endings.note(by_index[int(index)], ending)
        if not begun[0]:
            return int(lines[-1][0]) if lines else inputs[0][0], False
        unfinished = {"end": "hung" if has_looped else "void", "durationMs": limit * 1000}
        say({"test": self.key, "input": int(begun[0]), "steps": [], "reached": [], **unfinished})
        return int(begun[0]), has_looped

    def vary(self, own: TestPlan) -> bool:
        """And whether there was time for all of its inputs."""
        left, limit = list(enumerate(own["inputs"])), own["limitMs"] / 1000
        until = min(deadline, now() + own["shareMs"] / 1000 + Test.spare)
        hangs = 0
        while left and now() < until and hangs < MAX_HANGS:
            last, has_looped = self.in_fork(left[:1] if is_fresh else left, limit, until)
            left = [(index, varied) for index, varied in left if index > last and not self.endings.is_idle(varied)]
            hangs += has_looped and not is_fresh
        Test.spare = max(0, until - now())
        return not left


def say(outcome: dict[str, object]) -> None:
    append(OUTCOMES, f"{dumps(outcome)}\n")


def key_of(site: int) -> str:
    owner = json.loads(recorder.owner)
    return " ".join([str(site), *owner.get("suite", []), owner.get("name", "")])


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


recorder.is_quiet = True
vars(builtins).update(_runproof_inputs_=sys.modules[__name__])
