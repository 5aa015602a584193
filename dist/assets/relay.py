"""The entry point inside Piston's box. See relay-protocol.ts."""

from __future__ import annotations

import base64
import json
import os
import re
import sys
import zlib
from typing import Any

from supervisor import become_reaper, watch

STREAM_LENGTH = 900


def pack(execution: dict[str, Any]) -> str:
    """Gives up output first, then the end of the error's message. The verdict always fits."""
    for kept in (2000, 1000, 500, 200, 0):
        ends = {stream: execution[stream][-kept:] if kept else "" for stream in ("stdout", "stderr")}
        report = "".join(re.findall(r"(?m)^SMOKE_TEST_.*\n", execution["report"])[:3])
        if not kept:
            report = re.sub(r'("message": "(?:\\u....|\\[^u]|[^"\\]){80})(?:\\.|[^"\\])*', r"\1", report)
        shortened = {**execution, **ends, "report": report, "isCut": len(execution["stdout"]) > kept}
        packed = base64.b64encode(zlib.compress(json.dumps(shortened).encode())).decode()
        if len(packed) <= 2 * STREAM_LENGTH:
            break
    return packed


def main() -> None:
    with open("job.txt", "rb") as file:
        job = json.loads(zlib.decompress(base64.b64decode(file.read())))
    os.unlink("job.txt")
    become_reaper()
    execution, _ = watch({**job, "command": [sys.executable, *job["command"]]}, os.path.abspath("work"))
    packed = pack(execution)
    sys.stdout.write(f"<<{packed[:STREAM_LENGTH]}>>")
    sys.stderr.write(f"<<{packed[STREAM_LENGTH : 2 * STREAM_LENGTH]}>>")


if __name__ == "__main__":
    main()
