"""Keeps the compiled standard library in the workspace, where the image has none and is read-only.

PYTHONPYCACHEPREFIX would also move the project's own, and hide what installed packages bring.
"""

from __future__ import annotations

import os
import sys

LIBRARY = os.path.join(os.path.dirname(os.__file__), "")
CACHE = os.path.normpath(os.path.join(__file__, "../../../bytecode"))

loading = sys.modules["_frozen_importlib_external"]
usual_place = loading.cache_from_source


def cache_from_source(path: str, *args: object, **keywords: object) -> str:
    place: str = usual_place(path, *args, **keywords)
    return CACHE + place if place.startswith(LIBRARY) else place


if not os.path.exists(usual_place(LIBRARY + "asyncio/__init__.py")) and not os.access(LIBRARY, os.W_OK):
    setattr(loading, "cache_from_source", cache_from_source)
