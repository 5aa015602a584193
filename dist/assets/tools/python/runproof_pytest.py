"""A pytest plugin that records each test."""

from __future__ import annotations

import os
import re
import sys
from typing import TYPE_CHECKING, Protocol

from runproof_events import GO_ON, ONLY, Events, is_named, is_selected, with_subtests
from runproof_probes import recorder

if TYPE_CHECKING:

    class Report(Protocol):
        nodeid: str
        when: str
        outcome: str
        duration: float
        longrepr: object
        longreprtext: str
        location: tuple[str, int | None, str]
        head_line: str | None

    class Item(Protocol):
        name: str


FRAME = re.compile(r'^(\S.*?):(\d+): |File "(.+?)", line (\d+)', re.MULTILINE)

os.environ["PYTEST_PLUGINS"] = re.sub(",?runproof_pytest", "", os.environ.get("PYTEST_PLUGINS", ""))
if not os.environ["PYTEST_PLUGINS"]:
    del os.environ["PYTEST_PLUGINS"]
# Now, so that an exit in a conftest.py shows as a run that never ended.
unused = [Events()]


def describe(report: Report) -> dict[str, object]:
    text = report.longreprtext
    frames = [
        f"at {os.path.abspath(short or full)}:{line or other}" for short, line, full, other in FRAME.findall(text)
    ]
    crash = getattr(report.longrepr, "reprcrash", None)
    errors = "\n".join(re.findall(r"^E {1,3}(.*)", text, re.MULTILINE))
    return {"message": getattr(crash, "message", None) or errors or text, "stack": "\n".join(reversed(frames))}


def subtest_of(report: Report) -> str:
    """The head line of a subtest's report is its test's, and then its own name."""
    return (report.head_line or "")[len(report.location[2]) :].strip() if hasattr(report, "context") else ""


class Recorder:
    def __init__(self, root: str) -> None:
        self.root = root
        self.events = unused.pop() if unused else Events()
        self.reports: dict[str, list[Report]] = {}
        self.retried: set[str] = set()
        self.finished = 0

    def place(self, nodeid: str) -> dict[str, object]:
        path, bracket, parameters = nodeid.partition("[")
        file, *names = path.split("::")
        name = (names.pop() if names else "the whole file") + bracket + parameters
        return {"file": os.path.join(self.root, file), "suite": names, "name": name}

    def pytest_collectreport(self, report: Report) -> None:
        if report.outcome == "failed":
            self.events.say("fault", file=self.place(report.nodeid)["file"], **describe(report))
        elif report.outcome == "skipped":
            self.events.say("test", **self.place(report.nodeid), status="skipped")

    def pytest_collection_modifyitems(self, items: list[Item]) -> None:
        items[:] = [item for item in items if is_named(item.name)]

    def pytest_collection_finish(self, session: object) -> None:
        self.events.say("plan", count=len(getattr(session, "items")))

    def pytest_runtest_logstart(self, nodeid: str, location: tuple[str, int | None, str]) -> None:
        self.events.begin(**self.place(nodeid), line=None if location[1] is None else location[1] + 1)

    def pytest_runtest_logreport(self, report: Report) -> None:
        if report.outcome == "rerun":
            self.retried.add(report.nodeid)
            self.reports.pop(report.nodeid, None)
            return
        # The teardown of an attempt that is made again.
        if report.when == "teardown" and report.nodeid in self.retried and report.nodeid not in self.reports:
            return
        self.reports.setdefault(report.nodeid, []).append(report)
        # A worker of xdist that dies has no teardown.
        if report.when not in ("setup", "call"):
            self.record(self.reports.pop(report.nodeid))

    def record(self, reports: list[Report]) -> None:
        last = reports[-1]
        # pytest fails a test for its subtests with a plain text, which adds nothing to them.
        has_subtests = any(report.outcome == "failed" and subtest_of(report) for report in reports)
        failures = [
            (subtest_of(report), describe(report))
            for report in reports
            if report.outcome == "failed" and not (has_subtests and isinstance(report.longrepr, str))
        ]
        ran = any(report.when == "call" and report.outcome == "passed" for report in reports)
        line = last.location[1]
        self.finished += 1
        self.events.say(
            "test",
            **self.place(last.nodeid),
            status="failed" if failures else "passed" if ran else "skipped",
            flaky=last.nodeid in self.retried,
            durationMs=sum(report.duration for report in reports) * 1000,
            line=None if line is None else line + 1,
            **(with_subtests(failures) if failures else {}),
        )

    def pytest_sessionfinish(self, session: object, exitstatus: int) -> None:
        missing = getattr(session, "testscollected", 0) - self.finished
        if exitstatus == 0 and missing > 0 and self.finished + len(self.reports) > 0:
            self.events.say("cut", message=f"pytest ended with {missing} of its tests not run.")
        self.events.end()
        if GO_ON:
            setattr(session, "exitstatus", 0)


def is_left_out(path: object) -> bool | None:
    """None leaves the choice to other plugins."""
    name = str(path)
    return True if name.endswith(".py") and not name.endswith("__init__.py") and not is_selected(name) else None


class Selector:
    def pytest_ignore_collect(self, collection_path: object) -> bool | None:
        return is_left_out(collection_path)


class SelectorBefore7:
    def pytest_ignore_collect(self, path: object) -> bool | None:
        return is_left_out(path)


def pytest_load_initial_conftests(early_config: object) -> None:
    """Called before pytest-cov's. A run of a few tests needs no coverage report, which can take longer than they do."""
    if ONLY is not None:
        vars(getattr(early_config, "known_args_namespace")).update(cov_source=[])


setattr(pytest_load_initial_conftests, "pytest_impl", {"tryfirst": True})


def pytest_configure(config: object) -> None:
    root = getattr(config, "rootpath", None) or getattr(config, "rootdir")
    reporter = Recorder(str(root))
    getattr(config, "pluginmanager").register(reporter)
    if recorder.is_recording and reporter.events.folder:
        import runproof_pytest_probes

        runproof_pytest_probes.follow(config, reporter.place)
    if ONLY is not None:
        major = getattr(sys.modules.get("pytest"), "version_tuple", (0,))[0]
        getattr(config, "pluginmanager").register(Selector() if major >= 7 else SelectorBefore7())
    # An old failure must not keep the later tests from running.
    vars(getattr(config, "option")).update(continue_on_collection_errors=True, maxfail=0)
