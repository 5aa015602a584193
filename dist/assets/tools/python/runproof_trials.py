"""The warm runner: once the tests are collected, each mutant gets a fork. See project/probes/protocol.ts."""

from __future__ import annotations

import contextlib
import functools
import json
import os
import select
import signal
import time
from collections.abc import Iterator
from typing import Callable, NamedTuple

from runproof_probes import ACTIVE, HITS, RESULTS, append, read, recorder

PLAN, TRIALS = (os.path.join(RESULTS, name) for name in ("plan", "trials"))
ARE_WANTED = os.path.exists(PLAN)
NO_MUTANT = 0
SLOWDOWN, MARGIN = 10, 1.0

# Tests replace these.
dumps, now, write = json.dumps, time.time, os.write

# Runs the tests with these indexes, and calls back with each one's outcome for as long as that says to go on.
Runner = Callable[["list[int]", Callable[[bool], bool]], object]


class Outcome(NamedTuple):
    has_passed: bool
    seconds: float
    reached: list[int]


def switch_on(mutant: int) -> None:
    recorder.active = {mutant}
    os.truncate(ACTIVE, 0)
    append(ACTIVE, str(mutant))


def report_tests(run: Runner, tests: list[int], pipe: int, stops_at_failure: bool) -> None:
    """In the fork. The hits of the processes that a test starts count too."""
    hits = os.open(HITS, os.O_RDONLY)
    os.lseek(hits, 0, os.SEEK_END)
    began = [now()]

    def report(has_passed: bool) -> bool:
        lines = b"".join(iter(lambda: os.read(hits, 1 << 20), b"")).splitlines()
        reached = [int(word) for line in lines for word in line.split(b" ", 1)[1:] if word.isdigit()]
        write(pipe, f"{dumps([has_passed, now() - began[0], reached])}\n".encode())
        began[0] = now()
        recorder.clear()
        return has_passed or not stops_at_failure

    recorder.clear()
    run(tests, report)


def lines_from(pipe: int, deadline: float) -> Iterator[bytes]:
    rest = b""
    while select.select([pipe], [], [], max(0.0, deadline - now()))[0] and (chunk := os.read(pipe, 1 << 16)):
        *lines, rest = (rest + chunk).split(b"\n")
        yield from lines


def in_fork(run: Runner, tests: list[int], mutant: int, deadline: float) -> list[Outcome]:
    """The outcomes of those that ended in time. No test changes the state of this process."""
    switch_on(mutant)
    reading, writing = os.pipe()
    child = os.fork()
    if child == 0:
        try:
            os.setsid()
            report_tests(run, tests, writing, mutant != NO_MUTANT)
            write(writing, b"\n")
        finally:
            os._exit(0)
    os.close(writing)
    lines = lines_from(reading, deadline)
    outcomes = [Outcome(*json.loads(line)) for line in iter(lambda: next(lines, b""), b"")]
    for kill in (os.killpg, os.kill):
        with contextlib.suppress(OSError):
            kill(child, signal.SIGKILL)
    os.waitpid(child, 0)
    os.close(reading)
    return outcomes


def try_mutants(names: list[object], run: Runner) -> None:
    plan = json.loads(read(PLAN))
    deadline = os.path.getmtime(PLAN) + plan["budgetMs"] / 1000
    control = in_fork(run, list(range(len(names))), NO_MUTANT, deadline)

    @functools.cache
    def pass_unbroken(*tests: int) -> bool:
        """A test may need others to have run before it."""
        outcomes = in_fork(run, list(tests), NO_MUTANT, deadline)
        return len(outcomes) == len(tests) and outcomes[-1].has_passed

    def say(mutant: int, outcome: str) -> None:
        append(TRIALS, f"{dumps({'mutant': mutant, 'outcome': outcome})}\n")

    for key, wanted in plan["mutants"].items():
        mutant = int(key)
        tests = [
            index
            for index, outcome in enumerate(control)
            if outcome.has_passed and mutant in outcome.reached and (wanted is None or names[index] in wanted)
        ]
        if not tests or now() > deadline:
            continue
        # The plan has the likeliest first.
        tests.sort(key=lambda index: wanted.index(names[index]) if wanted else 0)
        limit = now() + sum(control[index].seconds for index in tests) * SLOWDOWN + MARGIN
        say(mutant, "begun")
        passes = sum(outcome.has_passed for outcome in in_fork(run, tests, mutant, min(limit, deadline)))
        if passes == len(tests):
            say(mutant, "passed")
        elif now() < deadline:
            say(mutant, "killed" if pass_unbroken(*tests[: passes + 1]) else "failed")
