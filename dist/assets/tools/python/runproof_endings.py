"""Tells the arguments on which nothing depends. See `isTentative` in project/inputs/protocol.ts."""

from __future__ import annotations

from runproof_events import dumps
from runproof_run_once import Input

ENOUGH = 8


class Endings:
    def __init__(self) -> None:
        self.first: dict[object, list[str]] = {}

    def of(self, varied: Input) -> list[str]:
        return self.first.setdefault((varied["site"], varied["turn"], varied.get("key")), [])

    def note(self, varied: Input, ending: str) -> None:
        if varied.get("isTentative") and len(self.of(varied)) < ENOUGH:
            self.of(varied).append(ending)

    def add(self, varied: Input, outcome: dict[str, object]) -> str:
        """Gives what a fork's parent is to note."""
        if not varied.get("isTentative"):
            return "-"
        ending = str(hash(dumps([outcome["end"], outcome["steps"], outcome["reached"]])))
        self.note(varied, ending)
        return ending

    def is_idle(self, varied: Input) -> bool:
        endings = self.of(varied)
        return varied.get("isTentative", False) and len(endings) == ENOUGH and len(set(endings)) == 1
