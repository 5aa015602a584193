"""What an instrumented test calls. Its inputs run in forks. See project/inputs/protocol.ts."""

from __future__ import annotations

import builtins
import contextlib
import functools
import inspect
import json
import os
import select
import signal
import sys
import threading
from typing import Callable, TypedDict

from runproof_confine import confine
from runproof_events import dumps, now, write
from runproof_probes import INPUTS, RESULTS, append, read, recorder
from runproof_run_once import Input, Run
from runproof_values import encode_all, state_of

OUTCOMES = os.path.join(RESULTS, "outcomes")
SHORT_TEXT, LONG_TEXT = 300, 4000
MAX_HANGS = 2
# How much longer than its processor time a run may wait.
PATIENCE = 5


class TestPlan(TypedDict):
    inputs: list[Input]
    limitMs: float
    shareMs: float


plan = json.loads(read(INPUTS))
deadline = os.path.getmtime(INPUTS) + plan["budgetMs"] / 1000
is_fresh = plan.get("isFresh", False)
running: list[Run] = []
done: set[str] = set()


def awaited(function: Callable[..., object], args: tuple[object, ...], keywords: dict[str, object]) -> None:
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

    def run(self, varied: Input | None = None) -> dict[str, object]:
        running[:] = [Run(varied, "tests" not in plan, LONG_TEXT if is_fresh else SHORT_TEXT)]
        outcome = running[0].outcome_of(self.body, self.file, plan["seed"])
        running.clear()
        return {"test": self.key, **outcome}

    def in_fork(self, inputs: list[Input], limit: float, until: float) -> list[dict[str, object]]:
        """Stops after an input that alters a fixture. The kernel ends one that loops, even in native code."""
        reading, writing = os.pipe()
        child = os.fork()
        if child == 0:
            try:
                signal.signal(signal.SIGPROF, signal.SIG_DFL)
                silence()
                state = state_of(self.fixtures)
                confine(lambda: setattr(running[0], "is_void", True) if running else None)
                for varied in inputs:
                    signal.setitimer(signal.ITIMER_PROF, limit)
                    write(writing, f"{dumps(self.run(varied))}\n".encode())
                    if now() > until or state_of(self.fixtures) != state:
                        break
                write(writing, b"done")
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
        *lines, last = b"".join(chunks).split(b"\n")
        outcomes = [json.loads(line) for line in lines]
        if last != b"done" and len(outcomes) < len(inputs):
            end = "hung" if has_looped else "void"
            outcomes.append({"test": self.key, "end": end, "steps": [], "reached": [], "durationMs": limit * 1000})
        return outcomes

    def vary(self, own: TestPlan) -> None:
        inputs, limit = own["inputs"], own["limitMs"] / 1000
        until = min(deadline, now() + own["shareMs"] / 1000 + Test.spare)
        batch = 1 if is_fresh else len(inputs)
        index = hangs = 0
        while index < len(inputs) and now() < until and hangs < MAX_HANGS:
            for outcome in self.in_fork(inputs[index : index + batch], limit, until):
                say({**outcome, "input": index})
                index += 1
                hangs += outcome["end"] == "hung" and not is_fresh
        Test.spare = max(0, until - now())


def say(outcome: dict[str, object]) -> None:
    append(OUTCOMES, f"{dumps(outcome)}\n")


def test(site: int) -> Callable[[Callable[..., object]], Callable[..., object]]:
    def decorate(function: Callable[..., object]) -> Callable[..., object]:
        @functools.wraps(function)
        def repeat(*args: object, **keywords: object) -> object:
            if running:
                return function(*args, **keywords)
            owner = json.loads(recorder.owner)
            key = " ".join([str(site), *owner.get("suite", []), owner.get("name", "")])
            own = plan.get("tests", {}).get(key)
            if key in done or now() > deadline or (own is None and "tests" in plan):
                return None
            done.add(key)
            file, fixtures = function.__code__.co_filename, [*args, *keywords.values()]
            one = Test(key, lambda: awaited(function, args, keywords), file, fixtures)
            if own and own["inputs"]:
                one.vary(own)
            if not is_fresh:
                row = [] if own else encode_all(keywords.items())
                say({**one.run(), "given": row})
            return None

        return repeat

    return decorate


def current() -> Run | None:
    return running[0] if running and threading.current_thread() is threading.main_thread() else None


def call(site: int, callee: Callable[..., object]) -> Callable[..., object]:
    run = current()
    return run.call(site, callee) if run else callee


def itself(value: object) -> object:
    return value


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
