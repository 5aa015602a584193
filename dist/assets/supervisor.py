"""Runs programs one at a time, within limits, in an image that has no Node. See protocol.ts."""

from __future__ import annotations

import _socket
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
SIGNAL_NAMES = {int(known): known.name for known in signal.Signals}


class Member(NamedTuple):
    pid: int
    state: str
    cpu_ms: int
    threads: int
    resident_kb: int


def read_kernel_file(path: str) -> str:
    try:
        descriptor = os.open(path, os.O_RDONLY)
        try:
            return os.read(descriptor, 1 << 16).decode("latin1")
        finally:
            os.close(descriptor)
    except OSError:
        return ""


def number_after(label: str, text: str) -> int:
    found = re.search(rf"\b{label}\s+(\d+)", text)
    return int(found[1]) if found else 0


def cgroup_file(*names: str) -> str:
    paths = [f"/sys/fs/cgroup/{name}" for name in names] if OWNS_NAMESPACE else []
    return next(filter(os.path.exists, paths), "")


# How often the container's cgroup, v2 or v1, has enforced each limit.
COUNTERS = {
    "processes": ("max", cgroup_file("pids.events", "pids/pids.events")),
    "memory": ("oom_kill", cgroup_file("memory.events", "memory/memory.oom_control")),
}


def cgroup_events() -> dict[str, int]:
    return {cause: number_after(label, read_kernel_file(path)) for cause, (label, path) in COUNTERS.items() if path}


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


class ForkServer:
    """Our end of forkserver.py."""

    def __init__(self) -> None:
        self.pid = 0
        self.kind: object = None
        self.sources: dict[str, str] = {}
        self.is_refused = False

    def serves(self, job: dict[str, Any], folder: str) -> bool:
        """Starts a server for the job's interpreter, script and variables, unless one is there."""
        *interpreter, script = job["command"]
        self.sources = job.get("sources", self.sources)
        kind = (job["command"], job["env"], self.sources, job.get("mayFork"))
        if self.pid and kind != self.kind:
            self.stop()
        if self.pid or not job.get("mayFork"):
            return bool(self.pid)
        write_files({script: self.sources["script"]})
        if self.is_refused:
            return False
        self.socket, theirs = _socket.socketpair(_socket.AF_UNIX, _socket.SOCK_SEQPACKET)
        # Python sets its streams up for what they are when it starts.
        reader, writer = os.pipe()
        command = [*interpreter, "-c", self.sources["server"], script]
        self.pid = spawn({**job, "command": command}, folder, [writer, writer, theirs.fileno()])
        theirs.close()
        os.close(writer)
        self.is_refused = not self.socket.recv(64)
        os.close(reader)
        self.kind, self.traits = kind, traits_of(self.pid)
        if self.is_refused:
            self.stop()
        else:
            os.unlink(script)
        return not self.is_refused

    def fork(self, writers: list[int]) -> int:
        descriptors = b"".join(writer.to_bytes(4, sys.byteorder) for writer in writers)
        self.socket.sendmsg([b"."], [(_socket.SOL_SOCKET, _socket.SCM_RIGHTS, descriptors)])
        return int(self.socket.recv(64))

    def stop(self) -> bool:
        """Ends it with all that programs have left, and says whether that worked."""
        if self.pid:
            self.socket.close()
        self.pid = 0
        return end_family()


def traits_of(pid: int) -> list[object]:
    """What a program can change about another process, whose children would then have it."""
    limits = read_kernel_file(f"/proc/{pid}/limits")
    return [limits, os.getpriority(os.PRIO_PROCESS, pid), os.sched_getaffinity(pid), os.sched_getscheduler(pid)]


def write_files(files: dict[str, str]) -> None:
    for name, content in files.items():
        with open(name, "wb") as file:
            file.write(content.encode(errors="replace"))


def spawn(job: dict[str, Any], folder: str, writers: list[int]) -> int:
    return os.posix_spawnp(
        job["command"][0],
        job["command"],
        {**os.environ, "HOME": folder, "TMPDIR": folder, **job["env"]},
        file_actions=[
            (os.POSIX_SPAWN_OPEN, 0, os.devnull, os.O_RDONLY, 0),
            *((os.POSIX_SPAWN_DUP2, writer, number) for number, writer in enumerate(writers, 1)),
        ],
        setpgroup=0,
    )


class Program:
    """A running program: our own child, or the fork server's."""

    def __init__(self, job: dict[str, Any], folder: str, server: ForkServer) -> None:
        os.mkdir(folder)
        os.chdir(folder)
        self.server, self.is_forked = server, server.serves(job, folder)
        self.status: int | None = None
        self.told_status: int | None = None
        self.left_nothing = False
        write_files(job["files"])
        self.streams = Streams()
        writers = [writer for _, writer in self.streams.pipes]
        self.pid = server.fork(writers) if self.is_forked else spawn(job, folder, writers)
        for writer in writers:
            os.close(writer)

    def wait(self, host: int | None) -> None:
        """Until something happens, or the next sample is due. We exit if the pipe `host` closes."""
        news = self.server.socket.fileno() if self.is_forked else None
        sources = self.streams.open | {source for source in (host, news) if source is not None}
        # The streams close just before the process ends.
        seconds = SAMPLE_SECONDS if self.streams.open or self.is_forked else 0.001
        for source in select.select(sources, [], [], seconds)[0]:
            if source == news:
                self.hear_server()
            elif source != host:
                self.streams.read(source)
            elif not os.read(source, 1 << 16):
                sys.exit()
        if not self.is_forked and self.status is None:
            pid, status = os.waitpid(self.pid, os.WNOHANG)
            self.status = status if pid else None

    def hear_server(self) -> None:
        topic, _, value = self.server.socket.recv(64).partition(b" ")
        if topic == b"status":
            self.told_status = int(value)
        elif topic == b"children":
            self.status, self.left_nothing = self.told_status, value == b"0"
        else:
            # The server was killed. Once it has gone, a child that it has not told of is ours.
            os.waitpid(self.server.pid, 0)
            self.status, self.is_forked = self.told_status, False

    def members(self) -> list[Member]:
        everyone = family()
        if any(member.pid == self.server.pid and member.state == "T" for member in everyone):
            os.kill(self.server.pid, signal.SIGKILL)
        return [member for member in everyone if member.pid != self.server.pid]


def watch(
    job: dict[str, Any], folder: str, host: int | None = None, server: ForkServer | None = None
) -> tuple[dict[str, Any], bool]:
    """Runs one program, then ends all that it started."""
    events_before = cgroup_events()
    server = server or ForkServer()
    program = Program(job, folder, server)
    meter = Meter(job["limits"])
    started = sampled = time.monotonic()
    stopped_by = None
    while program.status is None:
        program.wait(host)
        if not stopped_by and program.streams.total_bytes > job["limits"]["outputBytes"]:
            stopped_by = "output"
        if not stopped_by and time.monotonic() - sampled >= SAMPLE_SECONDS:
            sampled = time.monotonic()
            stopped_by = meter.sample(program.members(), (sampled - started) * 1000)
        if stopped_by:
            kill_family()

    clean = not stopped_by and program.left_nothing and traits_of(server.pid) == server.traits
    if not clean:
        stopped_by = stopped_by or meter.size_exceeded(program.members())
        clean = server.stop()
    stdout, stderr, report = program.streams.finish()
    enforced = [cause for cause, count in cgroup_events().items() if count > events_before[cause]]
    code = os.waitstatus_to_exitcode(program.status)
    return {
        "exitCode": code if code >= 0 else None,
        "signal": SIGNAL_NAMES.get(-code, f"signal {-code}") if code < 0 else None,
        "stdout": stdout,
        "stderr": stderr,
        "report": report,
        "stoppedBy": enforced[0] if enforced else stopped_by,
    }, clean


def entries() -> set[str]:
    return {os.path.join(parent, name) for parent in WRITABLE for name in os.listdir(parent)}


def lasting_state(kept: set[str]) -> list[object]:
    """What a program can change but we cannot undo."""
    return [
        *(read_kernel_file(f"/proc/sysvipc/{kind}") for kind in ("shm", "sem", "msg")),
        number_after("tw", read_kernel_file("/proc/net/sockstat")),
        traits_of(os.getpid()),
        *(os.stat(path).st_mode for path in WRITABLE),
        *(os.stat(path).st_ctime_ns for path in sorted(kept)),
    ]


def sweep(kept: set[str], state: list[object]) -> bool:
    """Removes what a program left, and says whether that was all of it."""
    try:
        for path in entries() - kept:
            if os.path.isdir(path) and not os.path.islink(path):
                shutil.rmtree(path)
            else:
                os.unlink(path)
        return lasting_state(kept) == state
    except (OSError, RecursionError):
        return False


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
    initial_state = lasting_state(initial_entries)
    server = ForkServer()
    send({"version": "Python " + sys.version.split()[0], "canFork": True})
    while line := sys.stdin.buffer.readline(MAX_JOB_BYTES):
        if line.startswith(prefix.encode()):
            execution, clean = watch(json.loads(line[len(prefix) :]), greeting["folder"], 0, server)
            clean = clean and sweep(initial_entries, initial_state)
            send({"execution": execution, "clean": clean})


if __name__ == "__main__":
    serve()
