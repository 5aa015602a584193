"""Writes a run's events. See project/results/protocol.ts."""

from __future__ import annotations

import json
import os
import sys
import time

MAX_TEXT_LENGTH = 8000
ONLY = os.environ.get("RUNPROOF_ONLY")
NAMES = json.loads(os.environ.get("RUNPROOF_NAMES", "null"))
GO_ON = "RUNPROOF_GO_ON" in os.environ
MAX_SUBTESTS = 200
# Tests replace these.
dumps, write, now = json.dumps, os.write, time.time


def is_selected(path: str) -> bool:
    return ONLY is None or os.path.splitext(os.path.basename(path))[0] in ONLY.split("/")


def is_named(name: object) -> bool:
    return NAMES is None or name in NAMES


def with_subtests(failures: list[tuple[str, dict[str, object]]]) -> dict[str, object]:
    """Describes a test by its failures, each with the name of its subtest, or with none."""
    subtests = [{"name": name, **details} for name, details in failures[:MAX_SUBTESTS]]
    return {**failures[0][1], "subtests": subtests if any(name for name, _ in failures) else None}


def installed_copies() -> list[str]:
    """Those of the repository's own modules that were loaded from an installed copy, and not from its files."""
    names = os.environ.get("RUNPROOF_OWN", "").split()
    return [name for name in names if "-packages/" in (getattr(sys.modules.get(name), "__file__", None) or "")]


class Events:
    """One run's file. While it is open, no run that a test starts is recorded."""

    def __init__(self) -> None:
        self.folder = os.environ.pop("RUNPROOF_RESULTS", None)
        self.descriptor = None
        self.began = now()
        if self.folder:
            path = os.path.join(self.folder, f"{int(time.time() * 1000)}-{os.getpid()}.jsonl")
            self.descriptor = os.open(path, os.O_WRONLY | os.O_CREAT | os.O_APPEND, 0o644)
        self.say("start")

    def say(self, event: str, **fields: object) -> None:
        if self.descriptor is None:
            return
        kept = {key: value[:MAX_TEXT_LENGTH] if isinstance(value, str) else value for key, value in fields.items()}
        given = {key: value for key, value in kept.items() if value is not None}
        write(self.descriptor, f"{dumps({'event': event, **given})}\n".encode())

    def begin(self, **place: object) -> None:
        self.began = now()
        self.say("begin", time=self.began * 1000, **place)

    def finish(self, **outcome: object) -> None:
        """Of the test that began last."""
        self.say("test", durationMs=(now() - self.began) * 1000, **outcome)

    def end(self) -> None:
        for name in installed_copies():
            self.say("foreign", message=name)
        self.say("end")
        if self.folder and self.descriptor is not None:
            os.close(self.descriptor)
            self.descriptor = None
            os.environ["RUNPROOF_RESULTS"] = self.folder
