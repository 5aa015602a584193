"""Runs programs one at a time, within limits, in an image that has no Node. See protocol.ts."""

from __future__ import annotations

import contextlib
import json
import os
import re
import select
import shutil
import signal
import sys
import time
from typing import Any, NamedTuple

SAMPLE_SECONDS = 0.02
GRACE_SECONDS = 1.0
KEPT_BYTES = 16 * 1024
MAX_JOB_BYTES = 32 * 1024 * 1024
MS_PER_CLOCK_TICK = 10
PATIENCE = 10  # times its limit that a program may take on the clock while it queues for a processor
PAGE_KB = os.sysconf("SC_PAGE_SIZE") // 1024
WRITABLE = [path for path in ("/tmp", "/dev/shm", "/dev/mqueue") if os.path.isdir(path)]
OWNS_NAMESPACE = os.getpid() == 1


class Member(NamedTuple):
    pid: int
    state: str
    cpu_ms: int
    threads: int
    resident_kb: int


def read_kernel_file(path: str) -> str:
    try:
        with open(path, "rb") as file:
            return file.read().decode("latin1")
    except OSError:
        return ""


def number_after(label: str, text: str) -> int:
    found = re.search(rf"\b{label}\s+(\d+)", text)
    return int(found[1]) if found else 0


def cgroup_events() -> dict[str, int]:
    def read(v2: str, v1: str) -> str:
        return read_kernel_file(f"/sys/fs/cgroup/{v2}") or read_kernel_file(f"/sys/fs/cgroup/{v1}")

    if not OWNS_NAMESPACE:
        return {}
    return {
        "processes": number_after("max", read("pids.events", "pids/pids.events")),
        "memory": number_after("oom_kill", read("memory.events", "memory/memory.oom_control")),
    }


def family() -> list[Member]:
    """Our descendants. Orphans become our children, so none escapes."""
    children: dict[int, list[Member]] = {}
    for name in filter(str.isdigit, os.listdir("/proc")):
        # Padded, so that the fields are numbered as in proc(5).
        field = ["", "", "", *read_kernel_file(f"/proc/{name}/stat").rpartition(")")[2].split()]
        if len(field) > 24:
            cpu_ms = sum(map(int, field[14:18])) * MS_PER_CLOCK_TICK
            member = Member(int(name), field[3], cpu_ms, int(field[20]), int(field[24]) * PAGE_KB)
            children.setdefault(int(field[4]), []).append(member)
    members = children.pop(os.getpid(), [])
    for member in members:
        members.extend(children.pop(member.pid, []))
    return members


def kill_family() -> None:
    for pid in [-1] if OWNS_NAMESPACE else [member.pid for member in family()]:
        with contextlib.suppress(ProcessLookupError):
            os.kill(pid, signal.SIGKILL)


def end_family() -> bool:
    """Whether nothing is left."""
    deadline = time.monotonic() + GRACE_SECONDS
    while time.monotonic() < deadline:
        try:
            if os.waitpid(-1, os.WNOHANG)[0] == 0:
                kill_family()
                time.sleep(0.002)
        except ChildProcessError:
            return True
    return False


class Meter:
    """Adds up what a program uses, from samples of its processes. The twin of meter.ts."""

    def __init__(self, limits: dict[str, int]) -> None:
        self.limits = limits
        self.wall_ms = self.idle_ms = self.cpu_ms = 0.0

    def sample(self, members: list[Member], wall_ms: float) -> str | None:
        if not any(member.state == "R" for member in members):
            self.idle_ms += wall_ms - self.wall_ms
        self.wall_ms = wall_ms
        self.cpu_ms = max(self.cpu_ms, sum(member.cpu_ms for member in members))
        return self.size_exceeded(members) or self.time_exceeded()

    def size_exceeded(self, members: list[Member]) -> str | None:
        if sum(member.threads for member in members) > self.limits["processes"]:
            return "processes"
        limit_kb = self.limits["memoryMb"] * 1024
        if sum(member.resident_kb for member in members) <= limit_kb:
            return None
        shares = (
            number_after("Pss:", read_kernel_file(f"/proc/{m.pid}/smaps_rollup")) or m.resident_kb for m in members
        )
        return "memory" if sum(shares) > limit_kb else None

    def time_exceeded(self) -> str | None:
        time_ms = self.limits["timeMs"]
        if min(self.wall_ms, self.cpu_ms + self.idle_ms) >= time_ms:
            return "cpu" if self.cpu_ms >= time_ms / 2 else "waiting"
        return "starved" if self.wall_ms >= time_ms * PATIENCE else None


class Streams:
    """The ends of a program's standard output, standard error and report."""

    def __init__(self) -> None:
        self.pipes = [os.pipe() for _ in range(3)]
        self.kept = {reader: b"" for reader, _ in self.pipes}
        self.open = set(self.kept)
        self.total_bytes = 0

    def read(self, reader: int) -> None:
        chunk = os.read(reader, 1 << 16)
        self.kept[reader] = (self.kept[reader] + chunk)[-KEPT_BYTES:]
        self.total_bytes += len(chunk)
        if not chunk:
            self.open.remove(reader)

    def finish(self) -> list[str]:
        while ready := select.select(self.open, [], [], 0)[0]:
            self.read(ready[0])
        for reader in self.kept:
            os.close(reader)
        return [kept.decode(errors="replace") for kept in self.kept.values()]


def start(job: dict[str, Any], folder: str, streams: Streams) -> int:
    os.mkdir(folder)
    os.chdir(folder)
    for name, content in job["files"].items():
        with open(name, "w", encoding="utf8", errors="replace", newline="") as file:
            file.write(content)
    writers = [writer for _, writer in streams.pipes]
    pid = os.posix_spawnp(
        job["command"][0],
        job["command"],
        {**os.environ, "HOME": folder, "TMPDIR": folder, **job["env"]},
        file_actions=[
            (os.POSIX_SPAWN_OPEN, 0, os.devnull, os.O_RDONLY, 0),
            *((os.POSIX_SPAWN_DUP2, writer, number) for number, writer in enumerate(writers, 1)),
        ],
        setpgroup=0,
    )
    for writer in writers:
        os.close(writer)
    return pid


def watch(job: dict[str, Any], folder: str, host: int | None = None) -> tuple[dict[str, Any], bool]:
    """Runs one program, then ends all that it started. We exit if the pipe `host` closes meanwhile."""
    events_before = cgroup_events()
    streams = Streams()
    pid = start(job, folder, streams)
    meter = Meter(job["limits"])
    started = sampled = time.monotonic()
    stopped_by = None
    while not (ended := os.waitpid(pid, os.WNOHANG))[0]:
        sources = streams.open if host is None else streams.open | {host}
        # The streams close just before the process ends.
        for source in select.select(sources, [], [], SAMPLE_SECONDS if streams.open else 0.001)[0]:
            if source != host:
                streams.read(source)
            elif not os.read(source, 1 << 16):
                sys.exit()
        if not stopped_by and streams.total_bytes > job["limits"]["outputBytes"]:
            stopped_by = "output"
        if not stopped_by and time.monotonic() - sampled >= SAMPLE_SECONDS:
            sampled = time.monotonic()
            stopped_by = meter.sample(family(), (sampled - started) * 1000)
        if stopped_by:
            kill_family()

    stopped_by = stopped_by or meter.size_exceeded(family())
    clean = end_family()
    stdout, stderr, report = streams.finish()
    enforced = [cause for cause, count in cgroup_events().items() if count > events_before[cause]]
    code = os.waitstatus_to_exitcode(ended[1])
    signal_names = {int(known): known.name for known in signal.Signals}
    return {
        "exitCode": code if code >= 0 else None,
        "signal": signal_names.get(-code, f"signal {-code}") if code < 0 else None,
        "stdout": stdout,
        "stderr": stderr,
        "report": report,
        "stoppedBy": enforced[0] if enforced else stopped_by,
    }, clean


def entries() -> set[str]:
    return {os.path.join(parent, name) for parent in WRITABLE for name in os.listdir(parent)}


def lasting_state() -> list[object]:
    """What a program can change but we cannot undo."""
    return [
        *(read_kernel_file(f"/proc/sysvipc/{kind}") for kind in ("shm", "sem", "msg")),
        number_after("tw", read_kernel_file("/proc/net/sockstat")),
        read_kernel_file("/proc/self/limits"),
        *(os.stat(path).st_mode for path in WRITABLE),
        *(os.stat(path).st_ctime_ns for path in sorted(entries())),
    ]


def sweep(kept: set[str]) -> bool:
    try:
        for path in entries() - kept:
            if os.path.isdir(path) and not os.path.islink(path):
                shutil.rmtree(path)
            else:
                os.unlink(path)
    except (OSError, RecursionError):
        return False
    return True


def become_reaper() -> None:
    """Adopts orphans, and hides our pipes and memory from programs, which run as the same user."""
    set_dumpable, set_child_subreaper = 4, 36
    with contextlib.suppress(ImportError, OSError):
        import ctypes

        prctl = ctypes.CDLL(None).prctl
        prctl(set_dumpable, 0, 0, 0, 0)
        prctl(set_child_subreaper, 1, 0, 0, 0)


def serve() -> None:
    if not OWNS_NAMESPACE:
        sys.exit("The supervisor empties /tmp, so it runs only as process 1 of a sandbox.")
    if sys.version_info < (3, 9):  # noqa: UP036
        sys.exit("Python 3.9 or later is needed.")
    become_reaper()
    # Process 1 ignores every signal for which it has no handler.
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    greeting = json.loads(sys.stdin.buffer.readline())
    prefix = greeting["key"] + " "

    def send(message: dict[str, Any]) -> None:
        print(f"\n{prefix}{json.dumps(message)}", flush=True)

    initial_entries = entries()  # an interpreter that is installed under /tmp is mounted there
    initial_state = lasting_state()
    send({"version": "Python " + sys.version.split()[0]})
    while line := sys.stdin.buffer.readline(MAX_JOB_BYTES):
        if line.startswith(prefix.encode()):
            execution, clean = watch(json.loads(line[len(prefix) :]), greeting["folder"], host=0)
            clean = clean and sweep(initial_entries) and lasting_state() == initial_state
            send({"execution": execution, "clean": clean})


if __name__ == "__main__":
    serve()
