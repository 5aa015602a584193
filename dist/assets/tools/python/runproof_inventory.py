"""Tells where imported packages come from. See project/smoke/load-protocol.ts."""

from __future__ import annotations

import importlib.util
import re
import sys
import sysconfig


def is_standard(name: str) -> bool:
    if name in getattr(sys, "stdlib_module_names", sys.builtin_module_names) or name == "__main__":
        return True
    origin = getattr(importlib.util.find_spec(name), "origin", None) or ""
    return origin.startswith(sysconfig.get_path("stdlib")) and "-packages" not in origin


def names_in(spec: str) -> list[str]:
    name, *extras = re.findall(r"[\w.-]+", re.split(r"[^\w.,\s[-]", spec)[0]) or [""]
    return [name, *(f"{name}[{extra}]" for extra in extras)]


def inventory_of(packages: list[str]) -> dict[str, object]:
    standard = [name for name in packages if is_standard(name)]
    others = [name for name in packages if name not in standard]
    providers: dict[str, list[str]] = {name: [] for name in others if importlib.util.find_spec(name)}
    requires: dict[str, list[str]] = {}
    if others:
        from importlib.metadata import distributions

        for distribution in distributions():
            own = distribution.metadata["Name"] or ""
            requires.setdefault(own, [])
            for spec in distribution.requires or []:
                extras = re.findall(r"""extra *== *["'](.+?)["']""", spec)
                for key in [f"{own}[{extra}]" for extra in extras] or [own]:
                    requires.setdefault(key, []).extend(names_in(spec))
            listed = (distribution.read_text("RECORD") or "") + "\n" + (distribution.read_text("top_level.txt") or "")
            for name in providers.keys() & re.findall(r"^\w+(?=[/.]|$)", listed, re.MULTILINE):
                providers[name].append(own)
    return {"standard": standard, "providers": providers, "requires": requires}
