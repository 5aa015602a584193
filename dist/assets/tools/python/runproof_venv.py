"""Makes a workspace's virtual environment. It sees the sandbox's own packages, so it needs no download."""

from __future__ import annotations

import runproof_bytecode  # isort: skip # first, so that it serves the imports below

import importlib.util
import os
import site
import sys
import sysconfig
import venv
from pathlib import Path

ROOT = Path(os.environ["RUNPROOF_ROOT"])
FOLDER = ROOT / "venv"


def keep_bytecode(packages: Path) -> None:
    # Python reads these files in the order of their names, and others may import much.
    lines = [os.path.dirname(__file__), f"import {runproof_bytecode.__name__}"]
    (packages / "0-runproof-bytecode.pth").write_text("\n".join(lines))


def create() -> None:
    if FOLDER.exists():
        return
    # Debian's own Python has neither, and a project without dependencies needs neither.
    has_pip, can_get_pip = (importlib.util.find_spec(name) is not None for name in ("pip", "ensurepip"))
    venv.create(FOLDER, system_site_packages=True, symlinks=True, with_pip=can_get_pip and not has_pip)
    # A job's own environment is not among the system's packages.
    outer = site.getsitepackages() if sys.prefix != sys.base_prefix else []
    folders = [str(ROOT / "reused" / "site-packages"), *outer]
    [packages] = FOLDER.glob("lib/*/site-packages")
    (packages / "runproof-outer.pth").write_text(
        "".join(f"import site; site.addsitedir({path!r})\n" for path in folders)
    )
    keep_bytecode(packages)
    # The sandbox's own scripts would start its Python, and not this one.
    for name, module in {"pip": "pip", "pip3": "pip", "pytest": "pytest"}.items():
        script = FOLDER / "bin" / name
        if not script.exists():
            script.write_text(
                f"#!/usr/bin/env python\nimport runpy\nrunpy.run_module({module!r}, run_name='__main__')\n"
            )
            script.chmod(0o755)


def finish(sources: list[str]) -> None:
    """After the install, which may have made the environment anew."""
    lines = [*map(os.path.abspath, sources), "import runproof_hook"]
    packages = Path(sysconfig.get_path("purelib"))
    (packages / "runproof.pth").write_text("\n".join(lines))
    keep_bytecode(packages)


if __name__ == "__main__":
    if sys.argv[1] == "create":
        create()
    else:
        finish(sys.argv[2:])
