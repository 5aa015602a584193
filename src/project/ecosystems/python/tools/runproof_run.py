"""Runs one file of tests with pytest, or where that is not installed, as far as the standard library can."""

from __future__ import annotations

import importlib.util
import inspect
import os
import runpy
import sys
import unittest
from typing import Callable


def as_case(function: Callable[[], object]) -> unittest.TestCase:
    def call() -> None:
        parameters = inspect.signature(function).parameters.values()
        if inspect.iscoroutinefunction(function) or any(each.default is each.empty for each in parameters):
            raise ModuleNotFoundError("No module named 'pytest', which fixtures and coroutines need")
        function()

    case = unittest.FunctionTestCase(call)
    setattr(case, "source", function)
    return case


def method_case(kind: type, name: str) -> unittest.TestCase:
    owner = kind()
    method = getattr(owner, name)
    case = as_case(method)

    def hook(hook_name: str) -> Callable[[], None]:
        function = getattr(owner, hook_name, None)
        return lambda: function(*[method][: len(inspect.signature(function).parameters)]) if function else None

    setattr(case, "setUp", hook("setup_method"))
    setattr(case, "tearDown", hook("teardown_method"))
    return case


def run_without_pytest(path: str) -> int:
    sys.path[0] = os.path.dirname(path)
    try:
        module = importlib.import_module(os.path.splitext(os.path.basename(path))[0])
    except SystemExit as error:
        raise RuntimeError("It exited while its tests were being loaded.") from error
    suite = unittest.defaultTestLoader.loadTestsFromModule(module)
    for name, value in vars(module).items():
        if name.startswith("test") and inspect.isfunction(value):
            suite.addTest(as_case(value))
        elif name.startswith("Test") and inspect.isclass(value) and not issubclass(value, unittest.TestCase):
            suite.addTests(method_case(value, member) for member in dir(value) if member.startswith("test"))
    result = unittest.TextTestRunner(verbosity=2).run(suite)
    return 1 if not result.wasSuccessful() else 0 if result.testsRun else 5


if __name__ == "__main__":
    file = os.path.abspath(sys.argv[1])
    if importlib.util.find_spec("pytest") is None:
        sys.exit(run_without_pytest(file))
    sys.argv[1:] = ["-p", "no:cacheprovider", file]
    runpy.run_module("pytest", run_name="__main__")
