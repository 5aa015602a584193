"""A pytest plugin that tells the recorder which test is running, and runs tests for the warm runner."""

from __future__ import annotations

from collections.abc import Iterator
from typing import TYPE_CHECKING, Callable, Protocol

from runproof_events import dumps
from runproof_probes import recorder
from runproof_trials import ARE_WANTED, try_mutants

if TYPE_CHECKING:

    class Item(Protocol):
        nodeid: str
        name: str

    class Session(Protocol):
        items: list[Item]
        testsfailed: int


class Follower:
    def __init__(self, place: Callable[[str], dict[str, object]]) -> None:
        self.place = place
        self.test: dict[str, object] = {}

    def pytest_collection_modifyitems(self, items: list[Item]) -> None:
        if recorder.is_quiet:
            from runproof_inputs import is_planned

            items[:] = [item for item in items if is_planned(self.place(item.nodeid))]

    def pytest_runtest_logstart(self, nodeid: str) -> None:
        self.test = self.place(nodeid)
        recorder.enter(dumps(self.test))

    def pytest_runtest_logfinish(self) -> None:
        recorder.enter("{}")

    def pytest_fixture_setup(self, fixturedef: object) -> Iterator[None]:
        """A fixture that several tests share is made for all of them."""
        scope, before = getattr(fixturedef, "scope"), recorder.owner
        if scope != "function":
            recorder.enter(dumps({"file": self.test.get("file")} if scope in ("class", "module") else {}))
        yield
        if scope != "function":
            recorder.enter(before)

    setattr(pytest_fixture_setup, "pytest_impl", {"hookwrapper": True})


class WarmRunner:
    def pytest_runtestloop(self, session: Session) -> bool:
        config = getattr(session, "config")
        # Writing out a failure takes longer than most tests.
        vars(config.option).update(tbstyle="no", showlocals=False)

        def run(indexes: list[int], goes_on: Callable[[bool], bool]) -> None:
            items = [session.items[index] for index in indexes]
            for item, following in zip(items, [*items[1:], None]):
                failures = session.testsfailed
                config.hook.pytest_runtest_protocol(item=item, nextitem=following)
                if not goes_on(session.testsfailed == failures):
                    getattr(session, "_setupstate").teardown_exact(None)
                    break

        try_mutants([item.name for item in session.items], run)
        return True

    setattr(pytest_runtestloop, "pytest_impl", {"tryfirst": True})


def follow(config: object, place: Callable[[str], dict[str, object]]) -> None:
    plugins = getattr(config, "pluginmanager")
    plugins.register(Follower(place))
    if ARE_WANTED:
        plugins.register(WarmRunner())
    if ARE_WANTED or recorder.is_quiet:
        # The workers of xdist would have little to do.
        vars(getattr(config, "option")).update(dist="no", numprocesses=0, tx=[])
