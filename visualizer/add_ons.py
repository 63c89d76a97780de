"""The parts that are built on the core. The core names them here, and nowhere else.

Each is a package with two modules. `arguments` has a function `define`, which declares its
subcommands. `add_on` has an `ADD_ON`, which says what it adds to the window.
"""

from importlib import import_module
from types import ModuleType

ADD_ONS = ["course", "homework"]


def modules_named(name: str) -> list[ModuleType]:
    return [import_module(f"visualizer.{add_on}.{name}") for add_on in ADD_ONS]
