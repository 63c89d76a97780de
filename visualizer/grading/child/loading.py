"""Runs a learner's file as an online judge would, and finds what to call in it."""

import ast
import builtins
import sys
from collections.abc import Callable
from functools import partial
from importlib import import_module
from types import ModuleType
from typing import Any

from visualizer.grading.child.limits import Refused
from visualizer.grading.child.spy import Spy

# Judges import these for you. Where two share a name, the later wins.
JUDGE_MODULES = ("typing", "math", "itertools", "functools", "bisect", "heapq", "collections")


class Solution:
    def __init__(self, source: str, path: str, names: list[str], spy: Spy | None) -> None:
        self._source, self._path, self._spy = source, path, spy
        self._names = names
        self._module = ModuleType("solution")  # Not "__main__", so guarded examples stay unrun.
        vars(self._module).update(_judge_names(), __file__=path)
        sys.modules["solution"], sys.argv = self._module, [path]

    def load(self) -> None:
        tree = ast.parse(self._source, self._path)
        if self._spy:
            entries = [name.rpartition(".")[2] for name in self._names]
            tree = self._spy.instrument(tree, entries, vars(self._module))
        exec(compile(tree, self._path, "exec", dont_inherit=True), vars(self._module))
        self._function = self._find()

    def call(self, x: int, y: int) -> object:
        return self._function(x, y)

    def _find(self) -> Callable[[int, int], object]:
        own = vars(self._module)
        types = {name: value for name, value in own.items() if isinstance(value, type)}
        classes = [name for name, value in types.items() if value.__module__ == "solution"]
        for wanted in self._names:
            owner, _, name = wanted.rpartition(".")
            if not owner and callable(function := own.get(name)):
                # A method pasted without its class still has its `self`.
                code = getattr(function, "__code__", None)
                has_self = code and code.co_varnames[:1] == ("self",)
                return partial(function, self._module) if has_self else partial(function)
            for candidate in [owner] if owner else ["Solution", *classes]:
                if callable(getattr(own.get(candidate), name, None)):
                    return lambda x, y: getattr(own[candidate](), name)(x, y)
        advice = ". Name yours with --function" if len(self._names) > 1 else ""
        raise Refused(f"it has no function or method called {' or '.join(self._names)}{advice}")


def _judge_names() -> dict[str, Any]:
    names: dict[str, Any] = {"sys": sys}
    for name in JUDGE_MODULES:
        module = names[name] = import_module(name)
        public = getattr(module, "__all__", [key for key in vars(module) if key[0] != "_"])
        # math.pow must not hide the built-in one, nor bisect.bisect its own module.
        free = (key for key in public if not hasattr(builtins, key) and key != name)
        names |= {key: getattr(module, key) for key in free}
    return names
