"""Records each test that unittest's text runner runs."""

from __future__ import annotations

import os
import re
import sys
import unittest
from typing import Callable

from runproof_events import GO_ON, ONLY, Events, dumps, is_named, is_selected, with_subtests
from runproof_probes import recorder

FRAME = re.compile(r'File "(.+?)", line (\d+)')
ERROR = re.compile(r"^[\w.]*(Error|Exception|Exit)\b", re.MULTILINE)

# A run begins before its tests are loaded, so that an exit on import shows.
begun: list[Events] = []


def describe(trace: str) -> dict[str, object]:
    frames = [f"at {os.path.abspath(file)}:{line}" for file, line in FRAME.findall(trace)]
    errors = list(ERROR.finditer(trace))
    return {"message": trace[errors[-1].start() :] if errors else trace, "stack": "\n".join(reversed(frames))}


def place(test: object) -> dict[str, object]:
    kind = type(test)
    name = getattr(test, "_testMethodName", "")
    function = getattr(test, "source", None) or getattr(test, "_testFunc", None)
    if function:
        return {
            "file": getattr(function, "__globals__", {}).get("__file__"),
            "suite": [],
            "name": getattr(function, "__qualname__", name),
        }
    file = getattr(sys.modules.get(kind.__module__), "__file__", None)
    if kind.__module__ in ("doctest", "unittest.loader") or not isinstance(test, unittest.TestCase):
        return {"suite": [], "name": getattr(test, "id", lambda: name)()}
    line = getattr(getattr(getattr(kind, name, None), "__code__", None), "co_firstlineno", None)
    return {"file": file and os.path.abspath(file), "suite": [kind.__qualname__], "name": name, "line": line}


def subtest_of(part: object, test: unittest.TestCase) -> str:
    """A subtest's id is its test's, and then its own name."""
    return part.id()[len(test.id()) :].strip() if isinstance(part, unittest.TestCase) else ""


def recording(base: type[unittest.TestResult], events: Events) -> type[unittest.TestResult]:
    """What a test adds to a result's lists between its start and its stop is its outcome."""

    def outcomes(result: unittest.TestResult) -> list[list[tuple[object, str]]]:
        successes = [(test, "It was expected to fail, and passed.") for test in result.unexpectedSuccesses]
        return [[*result.errors], [*result.failures], [*successes], [*result.skipped], [*result.expectedFailures]]

    seen = [0] * 5

    def fresh(result: unittest.TestResult) -> tuple[list[tuple[object, str]], list[tuple[object, str]]]:
        lists = outcomes(result)
        new = [items[count:] for items, count in zip(lists, seen)]
        seen[:] = map(len, lists)
        return new[0] + new[1] + new[2], new[3] + new[4]

    def flush(result: unittest.TestResult) -> None:
        """Between tests, only the fixtures of a class or module can fail or skip."""
        failures, skips = fresh(result)
        for _, trace in failures:
            events.say("fault", **describe(trace))
        for holder, _ in skips:
            events.say("test", **place(holder), status="skipped")

    def start_test(result: unittest.TestResult, test: unittest.TestCase) -> None:
        flush(result)
        events.begin(**place(test))
        recorder.enter(dumps(place(test)))
        base.startTest(result, test)

    def stop_test(result: unittest.TestResult, test: unittest.TestCase) -> None:
        base.stopTest(result, test)
        recorder.enter("{}")
        failures, skips = fresh(result)
        if failures and type(test).__module__ == "unittest.loader":
            events.say("fault", **describe(failures[0][1]))
        elif failures:
            named = [(subtest_of(part, test), describe(trace)) for part, trace in failures]
            events.finish(**place(test), status="failed", **with_subtests(named))
        else:
            events.finish(**place(test), status="skipped" if any(skip is test for skip, _ in skips) else "passed")

    def stop_run(result: unittest.TestResult) -> None:
        flush(result)
        base.stopTestRun(result)

    return type(base.__name__, (base,), {"startTest": start_test, "stopTest": stop_test, "stopTestRun": stop_run})


def selected(tests: unittest.TestSuite | unittest.TestCase) -> unittest.TestSuite:
    if isinstance(tests, unittest.TestSuite):
        return unittest.TestSuite(map(selected, tests))
    where = place(tests)
    file = where.get("file")
    return unittest.TestSuite([tests] if file is None or (is_selected(str(file)) and is_named(where["name"])) else [])


def cases_in(tests: unittest.TestSuite | unittest.TestCase) -> list[unittest.TestCase]:
    return [case for inner in tests for case in cases_in(inner)] if isinstance(tests, unittest.TestSuite) else [tests]


def without_trials(tests: unittest.TestSuite) -> unittest.TestSuite:
    """Where the run is for mutants, tries those, and leaves no test to run."""
    import runproof_trials

    if not runproof_trials.ARE_WANTED:
        return tests
    cases = cases_in(tests)

    def run(indexes: list[int], goes_on: Callable[[bool], bool]) -> None:
        expected = iter(indexes)

        class Result(unittest.TestResult):
            def stopTest(self, test: unittest.TestCase) -> None:
                # After a class's fixture has failed, the outcomes would be those of other tests.
                is_expected = test is cases[next(expected)]
                self.shouldStop = not (is_expected and goes_on(self.wasSuccessful()))
                self.failures, self.errors, self.unexpectedSuccesses = [], [], []

        unittest.TestSuite(cases[index] for index in indexes).run(Result())

    runproof_trials.try_mutants([place(case)["name"] for case in cases], run)
    return unittest.TestSuite()


def attach() -> None:
    run: Callable[..., unittest.TestResult] = unittest.TextTestRunner.run
    parse_args = unittest.TestProgram.parseArgs

    def begin_and_parse(program: unittest.TestProgram, argv: list[str]) -> None:
        # Another runner, such as one that writes JUnit, would never end the run.
        if getattr(program, "testRunner", None) is None:
            begun.append(Events())
        parse_args(program, argv)

    def record_and_run(runner: unittest.TextTestRunner, tests: unittest.TestSuite) -> unittest.TestResult:
        events = begun.pop() if begun else Events()
        if events.folder and isinstance(runner.resultclass, type):
            runner.resultclass = recording(runner.resultclass, events)  # type: ignore[assignment]
        if events.folder:
            # An old failure must not keep the later tests from running.
            runner.failfast = False
            tests = tests if ONLY is None else selected(tests)
            tests = without_trials(tests) if recorder.is_recording else tests
            events.say("plan", count=tests.countTestCases())
        result = run(runner, tests)
        events.end()
        if events.folder and GO_ON:
            result.failures, result.errors, result.unexpectedSuccesses = [], [], []
        return result

    setattr(unittest.TestProgram, "parseArgs", begin_and_parse)
    setattr(unittest.TextTestRunner, "run", record_and_run)
