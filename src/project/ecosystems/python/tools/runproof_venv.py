"""Makes a workspace's virtual environment. It sees the sandbox's own packages, so it needs no download."""

from __future__ import annotations

import importlib.util
import os
import site
import sys
import sysconfig
import venv
from pathlib import Path

ROOT = Path(os.environ["RUNPROOF_ROOT"])
FOLDER = ROOT / "venv"


def create() -> None:
    if FOLDER.exists():
        return
    venv.create(FOLDER, system_site_packages=True, symlinks=True, with_pip=importlib.util.find_spec("pip") is None)
    # A job's own environment is not among the system's packages.
    outer = site.getsitepackages() if sys.prefix != sys.base_prefix else []
    folders = [str(ROOT / "reused" / "site-packages"), *outer]
    [packages] = FOLDER.glob("lib/*/site-packages")
    (packages / "runproof-outer.pth").write_text(
        "".join(f"import site; site.addsitedir({path!r})\n" for path in folders)
    )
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
    lines = [*map(os.path.abspath, sources), os.path.dirname(__file__), "import runproof_hook"]
    Path(sysconfig.get_path("purelib"), "runproof.pth").write_text("\n".join(lines))


if __name__ == "__main__":
    if sys.argv[1] == "create":
        create()
    else:
        finish(sys.argv[2:])
