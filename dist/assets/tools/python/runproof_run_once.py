"""One run of an instrumented test, as it is or with one input. See project/inputs/protocol.ts."""

from __future__ import annotations

import contextlib
import dis
import hashlib
import os
import random
import re
import sys
import time
import traceback
from collections import Counter
from collections.abc import Iterator
from typing import Callable, TypedDict

from runproof_events import dumps
from runproof_probes import recorder
from runproof_values import decode, encode, encode_all, literal_of, signature_of, text_of

ALTERED_INPUT = -1
MAX_STEPS, MAX_VARIED_STEPS = 300, 20
BUILD = os.path.join(os.environ.get("RUNPROOF_ROOT", "/app"), "build")
OPAQUE = re.compile(r" at 0x[\da-f]+>|<\w*Mock |^<\w+>$")
RAISES = dis.opmap["RAISE_VARARGS"]

# Tests replace these.
now, seed_random = time.perf_counter, random.seed


class Input(TypedDict, total=False):
    site: int
    turn: int
    key: str
    value: object
    zone: str
    stops: bool
    isTentative: bool


class Stop(BaseException):
    """Ends a run that has shown all that its input can. If it has a cause, the run ends with that error."""


def itself(value: object) -> object:
    return value


def digest(text: str) -> str:
    return hashlib.sha256(text.encode("utf8", "replace")).hexdigest()[:12]


@contextlib.contextmanager
def in_zone(zone: str | None) -> Iterator[None]:
    if zone is None:
        yield
        return
    usual = os.environ.get("TZ")
    os.environ["TZ"] = zone
    time.tzset()
    try:
        yield
    finally:
        os.environ.pop("TZ", None)
        os.environ.update({} if usual is None else {"TZ": usual})
        time.tzset()


def end_of(error: BaseException, test_file: str) -> str:
    trace = error.__traceback__
    while trace and trace.tb_next:
        trace = trace.tb_next
    if trace is None or not isinstance(error, Exception):
        return "refused"
    code = trace.tb_frame.f_code
    # A call with the wrong arguments fails in our own frame.
    if code.co_filename in (test_file, __file__):
        return "failed"
    is_own = code.co_filename.startswith(BUILD) and "-packages/" not in code.co_filename
    return "refused" if is_own and code.co_code[trace.tb_lasti] == RAISES else "crashed"


class Run:
    def __init__(self, varied: Input | None, watched: set[int] | None, max_length: int) -> None:
        """`watched` are the calls whose results are kept. Without them, all calls are recorded."""
        self.varied, self.watched, self.max_length = varied, watched, max_length
        self.records_calls = watched is None
        self.returns: list[dict[str, object]] = []
        self.is_seeing = varied is None
        self.is_void = False
        self.turns: Counter[int] = Counter()
        self.steps: list[dict[str, object]] = []
        self.reached: dict[int, None] = {}
        self.original: str | None = None
        self.given: tuple[object, str] | None = None

    def take_hits(self) -> list[int]:
        hits = list(recorder)
        recorder.clear()
        self.reached.update(dict.fromkeys(hits))
        return hits

    def add(self, site: int, turn: int, **fields: object) -> None:
        reached = {"reached": self.take_hits()} if self.records_calls else {}
        self.steps.append({"site": site, "turn": turn, **fields, **reached})

    def turn_at(self, site: int) -> int:
        self.turns[site] += 1
        return self.turns[site] - 1

    def see(self, site: int, value: object) -> None:
        turn = self.turn_at(site)
        if self.is_seeing and len(self.steps) < MAX_STEPS:
            is_mock = hasattr(type(value), "mock_calls")
            text, is_literal = text_of(getattr(value, "mock_calls") if is_mock else value)
            # Nothing tells two mocks apart that were never called.
            is_opaque = (is_mock and text == "[]") or (not is_literal and OPAQUE.search(text) is not None)
            through = {"through": ".mock_calls"} if is_mock else {}
            self.add(site, turn, isLiteral=is_literal, isOpaque=is_opaque, **self.cut(text), **through)

    def returned(self, site: int, turn: int, value: object) -> None:
        if self.is_seeing and len(self.returns) < MAX_STEPS:
            with contextlib.suppress(ValueError):
                self.returns.append({"site": site, "turn": turn, "isLiteral": True, **self.cut(literal_of(value))})

    def cut(self, text: str) -> dict[str, object]:
        is_cut = len(text) > self.max_length
        return {"text": text[: self.max_length] + digest(text), "isCut": True} if is_cut else {"text": text}

    def looked(self) -> None:
        if self.is_concluded() or (self.original and len(self.steps) >= MAX_VARIED_STEPS):
            self.stop()

    @contextlib.contextmanager
    def attempted(self) -> Iterator[None]:
        """Around the code that is expected to raise."""
        cause = None
        try:
            yield
        except Exception as error:
            if not self.is_concluded():
                raise
            cause = error
        if self.is_concluded():
            self.stop(cause)

    def is_concluded(self) -> bool:
        return bool(self.varied and self.original and self.varied["stops"])

    def stop(self, cause: Exception | None = None) -> None:
        self.is_seeing = False
        raise Stop from cause

    def call(self, site: int, callee: Callable[..., object]) -> Callable[..., object]:
        varied = self.varied
        if self.watched is not None and site not in self.watched:
            return callee

        def call(*positional: object, **keywords: object) -> object:
            turn = self.turn_at(site)
            members = {**{str(index): value for index, value in enumerate(positional)}, **keywords}
            if self.records_calls and len(self.steps) < MAX_STEPS:
                signature = signature_of(callee, len(positional), keywords)
                self.add(site, turn, args=encode_all(members.items()), **signature)
            elif varied and turn > varied["turn"]:
                self.stop()
            elif varied and turn == varied["turn"]:
                self.vary(varied, members)
            named = {key: value for key, value in members.items() if not key.isdigit()}
            result = callee(*(value for key, value in members.items() if key not in named), **named)
            if callee is not itself:
                self.returned(site, turn, result)
            return result

        return call

    def vary(self, varied: Input, members: dict[str, object]) -> None:
        original = digest(dumps(encode_all(members.items())))
        if "value" in varied:
            others: list[object] = []
            encode(members.get(varied["key"]), others)
            members[varied["key"]] = value = decode(varied["value"], others)
            self.given = None if others else (value, text_of(value)[0])
        elif "key" in varied:
            members.pop(varied["key"], None)
        # Not before, so that a run is void whose value cannot be made.
        self.original = original
        recorder.clear()
        self.is_seeing = True

    def outcome_of(self, test: Callable[[], object], test_file: str, seed: int) -> dict[str, object]:
        seed_random(seed)
        recorder.clear()
        tracer, began = sys.gettrace(), now()
        # The project's own coverage tool would make it slow.
        sys.settrace(None)
        ending: dict[str, object] = {"end": "returned"}
        try:
            with in_zone(self.varied.get("zone") if self.varied else None):
                test()
        except BaseException as raised:
            error = raised.__cause__ if isinstance(raised, Stop) else raised
            if error is not None:
                message = traceback.format_exception_only(type(error), error)[-1].strip()[: self.max_length]
                ending = {"end": end_of(error, test_file), "error": message}
        sys.settrace(tracer)
        self.take_hits()
        if self.given and text_of(self.given[0])[0] != self.given[1]:
            self.is_seeing = True
            self.see(ALTERED_INPUT, self.given[0])
        if self.is_void or (self.varied and not self.original):
            ending = {"end": "void"}
        details = {"steps": self.steps, "returns": self.returns, "reached": list(self.reached)}
        return {**ending, **details, "durationMs": (now() - began) * 1000, "original": self.original or ""}
