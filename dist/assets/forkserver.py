"""Starts each Python program as a copy of an interpreter that has only loaded the harness and standard modules.

No program's files or output ever pass through this process, so no copy holds anything of another. The supervisor sends
a program's streams over descriptor 3, and gets its process id, then its status, then whether it left a process.
"""

from __future__ import annotations

import _socket
import _thread
import atexit
import ctypes
import gc
import mmap
import os
import sys
import types

TYPE_CHECKING = False  # typing is among the modules that a program may need unloaded
if TYPE_CHECKING:
    from typing import Any

SET_DUMPABLE, SET_CHILD_SUBREAPER = 4, 36
STREAMS = 3
COMMON_MODULES = ("ast", "bisect", "dataclasses", "datetime", "heapq", "math", "random", "string", "typing")

prctl = ctypes.CDLL(None).prctl


def load(script: str) -> types.ModuleType:
    harness = types.ModuleType("harness")
    with open(script, encoding="utf8") as file:
        exec(compile(file.read(), script, "exec"), vars(harness))
    return harness


def preload() -> set[str]:
    """Imports what most programs would, and gives the name of each module that this adds."""
    before = set(sys.modules)
    for name in COMMON_MODULES:
        __import__(name)
    return set(sys.modules) - before


class CompiledLibrary:
    """Official images have no .pyc files and are read-only, so each copy would compile what it imports anew.

    A copy only ticks off the standard files that it had to compile. We compile those for the copies that follow.
    """

    def __init__(self) -> None:
        self.paths: list[str] = []
        self.compiled: dict[str, types.CodeType] = {}
        library = os.path.dirname(os.__file__)
        if not os.path.exists(f"{library}/asyncio/__pycache__/__init__.{sys.implementation.cache_tag}.pyc"):
            for parent, folders, names in os.walk(library):
                folders[:] = set(folders) - {"site-packages", "dist-packages", "test", "tests"}
                self.paths += [f"{parent}/{name}" for name in names if name.endswith(".py")]
        self.ticks = mmap.mmap(-1, len(self.paths) + 1)
        if self.paths:
            self.attach()

    def attach(self) -> None:
        numbers = {path: number for number, path in enumerate(self.paths)}
        # From importlib.machinery, which a program must not find loaded.
        loaders = sys.modules["_frozen_importlib_external"].SourceFileLoader
        compile_anew = loaders.source_to_code

        def source_to_code(loader: Any, source: Any, path: Any, *args: Any, **keywords: Any) -> Any:
            if path in self.compiled:
                return self.compiled[path]
            if path in numbers:
                self.ticks[numbers[path]] = 1
            return compile_anew(loader, source, path, *args, **keywords)

        loaders.source_to_code = source_to_code

    def catch_up(self) -> None:
        for path, tick in zip(self.paths, self.ticks[:]):
            if tick and path not in self.compiled:
                with open(path, "rb") as file:
                    self.compiled[path] = compile(file.read(), path, "exec", dont_inherit=True)
        self.ticks[:] = bytes(len(self.ticks))


def serve(folder: str, library: CompiledLibrary) -> None:
    """Returns only in a copy."""
    supervisor = _socket.socket(fileno=3)
    supervisor.send(b"ready")
    while True:
        message, ancillary, _, _ = supervisor.recvmsg(1, _socket.CMSG_SPACE(4 * STREAMS))
        if not message:
            os._exit(0)
        streams = list(memoryview(ancillary[0][2]).cast("i"))
        library.catch_up()
        pid = os.fork()
        if pid == 0:
            # Once the program runs it can stop the server, so the copy names itself.
            supervisor.send(b"%d" % os.getpid())
            supervisor.close()
            become_program(streams, folder)
            return
        for stream in streams:
            os.close(stream)
        # Told before the program is reaped, or the status would be lost if we were killed in between.
        supervisor.send(b"status %d" % status_of(pid))
        os.waitpid(pid, 0)
        supervisor.send(b"children %d" % has_children())


def status_of(pid: int) -> int:
    """Reaps orphans until the program ends, and leaves the program itself unreaped."""
    while True:
        ended = os.waitid(os.P_ALL, 0, os.WEXITED | os.WNOWAIT)
        assert ended  # None only with WNOHANG
        if ended.si_pid == pid:
            return ended.si_status << 8 if ended.si_code == os.CLD_EXITED else ended.si_status
        os.waitpid(ended.si_pid, 0)


def has_children() -> bool:
    try:
        os.waitpid(-1, os.WNOHANG)
    except ChildProcessError:
        return False
    return True


def become_program(streams: list[int], folder: str) -> None:
    for number, stream in enumerate(streams, 1):
        os.dup2(stream, number)
        os.close(stream)
    os.setpgid(0, 0)
    os.chdir(folder)
    prctl(SET_DUMPABLE, 1, 0, 0, 0)


def leave_quickly() -> None:
    """Does what a program can see of Python's own exit, which takes longer than most programs."""
    if "threading" in sys.modules:
        sys.modules["threading"]._shutdown()
    if _thread._count() > 0:
        return
    atexit._run_exitfuncs()
    try:
        sys.stdout.flush()
        sys.stderr.flush()
    except Exception:
        return
    os._exit(0)


def main() -> None:
    # Programs run as the same user. This hides our memory from them, and makes their orphans ours.
    if prctl(SET_DUMPABLE, 0, 0, 0, 0) or prctl(SET_CHILD_SUBREAPER, 1, 0, 0, 0):
        return
    folder, sys.argv[:] = os.getcwd(), sys.argv[1:]
    del sys.path[0]
    harness, preloaded = load(sys.argv[0]), preload()
    library = CompiledLibrary()
    sys.path.insert(0, folder)
    gc.collect()
    gc.freeze()
    serve(folder, library)
    if not harness.main(preloaded):
        leave_quickly()
    gc.unfreeze()


SERVER = sys.modules["__main__"]  # kept alive, as the code under test takes its place
main()
