"""Answers a job of project/smoke/load-protocol.ts."""

from __future__ import annotations

import json
import os
import select
import signal
import sys
import time
import warnings
from collections.abc import Iterator
from typing import NoReturn

from runproof_import import BUILD, Importer, Module, Request
from runproof_inventory import inventory_of

Answer = dict[str, object]


def parse(file: str) -> Answer:
    try:
        with open(os.path.join(BUILD, file), "rb") as source, warnings.catch_warnings():
            warnings.simplefilter("ignore")
            compile(source.read(), file, "exec", dont_inherit=True)
        return {"parsed": file}
    except (SyntaxError, ValueError) as error:
        line = getattr(error, "lineno", None) or 1
        return {"parsed": file, "fault": {"message": getattr(error, "msg", str(error)), "line": line}}
    except (OSError, RecursionError, MemoryError):
        return {}


def serve(requests: list[Request], modules: dict[str, Module], pipe: int) -> NoReturn:
    """Answers requests until one spoils the process."""
    dumps, write, own = json.dumps, os.write, os.getpid()

    def say(answer: Answer) -> None:
        if os.getpid() == own:
            write(pipe, f"{dumps(answer)}\n".encode())

    def stop(end: str) -> NoReturn:
        say({"end": end})
        os._exit(0)

    silence = os.open(os.devnull, os.O_WRONLY)
    for stream in (1, 2):
        os.dup2(silence, stream)
    importer = Importer(modules, stop)
    for request in requests:
        answer = importer.answer(request)
        say(answer)
        if answer["end"] != "loaded":
            break
    os._exit(0)


def attempt(
    requests: list[Request], modules: dict[str, Module], env: dict[str, str], seconds: float
) -> Iterator[Answer]:
    """The answers of one fresh process. All but the last are `loaded`."""
    reading, writing = os.pipe()
    child = os.fork()
    if child == 0:
        os.setsid()
        os.environ.update({**env, **os.environ})
        serve(requests, modules, writing)
    os.close(writing)
    try:
        with open(reading, "rb", buffering=0) as pipe:
            for _ in requests:
                is_ready = select.select([pipe], [], [], seconds)[0]
                answer = json.loads(pipe.readline() or '{"end": "crashed"}') if is_ready else {"end": "hung"}
                yield answer
                if answer["end"] != "loaded":
                    return
    finally:
        for target in (child, -child):
            try:
                os.kill(target, signal.SIGKILL)
            except ProcessLookupError:
                pass
        os.waitpid(child, 0)


def answers_to(job_file: str) -> Iterator[Answer]:
    with open(job_file, encoding="utf-8") as source:
        job = json.load(source)
    deadline = time.monotonic() + job["totalMs"] / 1000
    yield {"version": ".".join(map(str, sys.version_info[:2]))}
    yield from map(parse, job["parse"])
    yield {"inventory": inventory_of(job["packages"])}
    for batch in job["batches"]:
        pending = batch["requests"]
        while pending and time.monotonic() < deadline:
            for index, answer in enumerate(attempt([*pending], job["details"], batch["env"], job["requestMs"] / 1000)):
                # An earlier module may be the cause of an error.
                if index == 0 or answer["end"] not in ("threw", "crashed"):
                    yield {"id": pending.pop(0)["id"], **answer}
                if time.monotonic() > deadline:
                    return


if __name__ == "__main__":
    with open(os.path.join(os.environ["RUNPROOF_ROOT"], "results", "load"), "w", buffering=1) as results:
        for each in answers_to(sys.argv[1]):
            print(json.dumps(each), file=results)
