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
import os
import sys
import types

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


def serve(folder: str) -> None:
    """Returns only in a copy."""
    supervisor = _socket.socket(fileno=3)
    supervisor.send(b"ready")
    while True:
        message, ancillary, _, _ = supervisor.recvmsg(1, _socket.CMSG_SPACE(4 * STREAMS))
        if not message:
            os._exit(0)
        streams = list(memoryview(ancillary[0][2]).cast("i"))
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
    sys.path.insert(0, folder)
    gc.collect()
    gc.freeze()
    serve(folder)
    if not harness.main(preloaded):
        leave_quickly()
    gc.unfreeze()


SERVER = sys.modules["__main__"]  # kept alive, as the code under test takes its place
main()
