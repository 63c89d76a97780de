"""The parts that are built on the core. The core names them here, and nowhere else.

Each is a package with two modules. `arguments` has a function `define`, which declares its
subcommands. `add_on` has an `ADD_ON`, which says what it adds to the window.
"""

from collections.abc import Callable
from importlib import import_module
from types import ModuleType
from typing import Any

ADD_ONS = ["course", "homework"]


def modules_named(name: str) -> list[ModuleType]:
    return [import_module(f"visualizer.{add_on}.{name}") for add_on in ADD_ONS]


def lazy(name: str) -> Callable[..., Any]:
    """The function with a name such as "cli.answers:solve". The first call imports its module.

    So a command can be declared at launch, and costs no time until the user runs it.
    """
    module, function = name.split(":")
    return lambda *arguments: getattr(import_module(f"visualizer.{module}"), function)(*arguments)
