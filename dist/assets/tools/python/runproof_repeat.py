"""Repeats one test, with its inputs in forks. See project/inputs/protocol.ts."""

from __future__ import annotations

import contextlib
import gc
import json
import os
import select
import signal
from typing import Callable, TypedDict

from runproof_confine import confine
from runproof_endings import Endings
from runproof_events import dumps, now, write
from runproof_probes import INPUTS, RESULTS, append, read
from runproof_run_once import Input, Run
from runproof_values import state_of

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
