"""Keeps a varied input from doing harm: a varied text may have become a path or a command. Only for a fork."""

from __future__ import annotations

import contextlib
import functools
import os
import re
import resource
import sys
import tempfile
from typing import Callable

MAX_MEMORY, MAX_FILE_SIZE = 1 << 29, 1 << 26
ACTS = re.compile(r"subprocess\.|os\.(system|exec|fork|kill|\w*spawn)|socket\.(connect|sendto|getaddrinfo)")
ALTERS = re.compile(
    r"os\.(remove|rename|rmdir|mkdir|truncate|chmod|chown|link|symlink|utime)|shutil\.|sqlite3\.connect$"
)
WRITES = os.O_WRONLY | os.O_RDWR | os.O_CREAT | os.O_TRUNC


@functools.lru_cache(maxsize=256)
def may_harm(event: str) -> bool:
    """Even `id` raises an event, so this must be quick."""
    return event == "open" or bool(ACTS.match(event) or ALTERS.match(event))


def limit(kind: int, amount: int) -> None:
    with contextlib.suppress(ValueError, OSError):
        resource.setrlimit(kind, (amount, resource.getrlimit(kind)[1]))


def confine(on_refusal: Callable[[], None]) -> None:
    temporary = os.path.join(os.path.realpath(tempfile.gettempdir()), "")
    with contextlib.suppress(OSError), open("/proc/self/statm") as sizes:
        limit(resource.RLIMIT_AS, int(sizes.read().split()[0]) * resource.getpagesize() + MAX_MEMORY)
    limit(resource.RLIMIT_FSIZE, MAX_FILE_SIZE)
    sys.dont_write_bytecode = True

    def is_outside(path: object) -> bool:
        if not isinstance(path, (str, bytes, os.PathLike)) or path in (os.devnull, ":memory:"):
            return False
        return not os.path.realpath(os.fsdecode(path)).startswith(temporary)

    def audit(event: str, args: tuple[object, ...]) -> None:
        if not may_harm(event):
            return
        if event == "open":
            is_harmful = isinstance(args[2], int) and args[2] & WRITES != 0 and is_outside(args[0])
        else:
            is_harmful = bool(ACTS.match(event)) or any(map(is_outside, args[:2]))
        if is_harmful:
            on_refusal()
            raise PermissionError("A varied input may write only to the temporary folder.")

    sys.addaudithook(audit)
