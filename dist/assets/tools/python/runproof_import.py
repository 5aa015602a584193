"""Imports a project's modules and tells how that went. It runs in a process that is thrown away."""

from __future__ import annotations

import errno
import importlib
import importlib.util
import os
import socket
import sys
import traceback
from typing import Callable, NoReturn, TypedDict

BUILD = os.path.join(os.environ["RUNPROOF_ROOT"], "build")
STARTS_A_PROGRAM = ("subprocess.Popen", "os.system", "os.exec", "os.posix_spawn", "os.spawn")
REACHES_OUT = ("socket.connect", "socket.getaddrinfo", "socket.sendto")


class Module(TypedDict):
    name: str
    home: str
    others: list[str]
    django: str


class Request(TypedDict, total=False):
    id: int
    file: str
    after: str
    specifier: str
    names: list[str]


def is_called_by_project() -> bool:
    """Libraries start programs as they load, to look at the machine."""
    outer = [frame.filename for frame in traceback.extract_stack() if frame.filename != __file__]
    return next((name for name in reversed(outer) if not name.endswith("/subprocess.py")), "").startswith(BUILD)


def describe(error: BaseException) -> dict[str, object]:
    frames = [(frame.filename, frame.lineno) for frame in reversed(traceback.extract_tb(error.__traceback__))]
    if isinstance(error, SyntaxError) and error.filename:
        frames.insert(0, (error.filename, error.lineno))
    tools = os.path.dirname(__file__)
    shown = [(file, line) for file, line in frames if os.path.isabs(file) and not file.startswith(tools)]
    details = {
        "name": type(error).__name__,
        "message": str(error)[:2000],
        "stack": "\n".join(f"at {file}:{line}" for file, line in shown if not file.endswith("/importlib/__init__.py")),
        "code": errno.errorcode.get(error.errno or 0) if isinstance(error, OSError) else None,
        "missing": error.name if isinstance(error, ModuleNotFoundError) else None,
    }
    return {key: value for key, value in details.items() if value is not None}


class Importer:
    """`stop` reports an outcome and ends the process, which the module cannot catch."""

    def __init__(self, modules: dict[str, Module], stop: Callable[[str], NoReturn]) -> None:
        self.modules = modules
        self.stop = stop
        self.reached_out = False
        self.has_django = False
        sys.addaudithook(self.audit)
        setattr(socket.socket, "listen", lambda *_: stop("serves"))

    def audit(self, event: str, args: tuple[object, ...]) -> None:
        if event in REACHES_OUT and args[0] not in ("localhost", "127.0.0.1", "0.0.0.0", "", None):
            self.reached_out = True
            raise OSError(errno.ENETUNREACH, os.strerror(errno.ENETUNREACH))
        removes_packages = event == "shutil.rmtree" and "node_modules" in str(args[0])
        if removes_packages or (event in STARTS_A_PROGRAM and is_called_by_project()):
            self.stop("acts")

    def answer(self, request: Request) -> dict[str, object]:
        self.reached_out = False
        try:
            if "specifier" in request:
                return {"end": "loaded", "lacks": lacking(request["specifier"], request["names"])}
            if "after" in request:
                self.load(request["after"])
            self.load(request["file"])
            return {"end": "loaded"}
        except BaseException as error:
            end = "exited" if isinstance(error, SystemExit) else "threw"
            return {"end": end, "error": describe(error), "reachedOut": self.reached_out}

    def load(self, file: str) -> None:
        module, path = self.modules[file], os.path.join(BUILD, file)
        home, *others = (os.path.normpath(os.path.join(BUILD, name)) for name in [module["home"], *module["others"]])
        sys.path[:] = dict.fromkeys([home, *sys.path, *others])
        sys.argv[:] = [path]
        if "django" in module and not self.has_django:
            os.environ.setdefault("DJANGO_SETTINGS_MODULE", module["django"])
            importlib.import_module("django").setup()
            self.has_django = True
        name = module["name"]
        is_importable = name.split(".")[0] != "" and "." not in os.path.basename(file)[:-3]
        if is_importable and os.path.realpath(getattr(importlib.import_module(name), "__file__", None) or "") == path:
            return
        # Its name is another module's, or is none. It has to be this file that is seen to load.
        spec = importlib.util.spec_from_file_location(f"{name.rpartition('.')[0]}.runproof_own".lstrip("."), path)
        assert spec and spec.loader
        sys.modules[spec.name] = importlib.util.module_from_spec(spec)
        spec.loader.exec_module(sys.modules[spec.name])


def lacking(specifier: str, names: list[str]) -> list[str]:
    package = importlib.import_module(specifier)

    def has(name: str) -> bool:
        is_package = hasattr(package, "__path__")
        return hasattr(package, name) or (is_package and importlib.util.find_spec(f"{specifier}.{name}") is not None)

    return [name for name in names if name != "*" and not has(name)]
