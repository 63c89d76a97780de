"""Runs a learner's file as an online judge would, and finds what to call in it."""

import ast
import builtins
import inspect
import sys
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from importlib import import_module
from types import ModuleType
from typing import Any

from visualizer.grading.child import reading
from visualizer.grading.child.limits import Refused
from visualizer.grading.child.spy import Spy

# Judges import these for you. Where two share a name, the later wins.
JUDGE_MODULES = ("typing", "math", "itertools", "functools", "bisect", "heapq", "collections")
FORGIVING = "_knight_hops_forgiving_"

Getter = Callable[[], Callable[..., object]]  # A method gets a fresh instance for every call.


class Solution:
    def __init__(self, source: str, path: str, names: list[str], spy: Spy | None) -> None:
        self._source, self._path, self._spy = source, path, spy
        self._names = names
        self._module = ModuleType("solution")  # Not "__main__", so guarded examples stay unrun.
        vars(self._module).update(_judge_names(), __file__=path)
        vars(self._module)[FORGIVING] = self
        sys.modules["solution"], sys.argv = self._module, [path]
        self.forgiven: list[BaseException] = []

    def __enter__(self) -> None:
        """Each statement at the top level runs within this, so that its failure ends only it."""

    def __exit__(self, _: object, error: BaseException | None, __: object) -> bool:
        self.forgiven += [error] if error else []
        return True

    def load(self) -> dict[str, object]:
        """Returns the name of what it will call, and how many arguments that can take."""
        tree = ast.parse(self._source, self._path)
        is_named = len(self._names) == 1 or any(name in self._source for name in self._names)
        others = [] if len(self._names) == 1 else reading.candidates(tree)
        entries = [name.rpartition(".")[2] for name in (self._names if is_named else others)]
        tree.body = reading.without_examples(tree, entries)
        if self._spy:
            tree = self._spy.instrument(tree, entries, vars(self._module))
        tree.body = list(map(_forgiving, tree.body))
        code = compile(ast.fix_missing_locations(tree), self._path, "exec", dont_inherit=True)
        exec(code, vars(self._module))
        name, self._get = self._choose(others)
        function = self._get()
        return {"function": name, "takes": [n for n in reading.ARGUMENTS if _takes(function, n)]}

    def call(self, arguments: tuple[object, ...]) -> object:
        return self._get()(*arguments)

    def _choose(self, others: list[str]) -> tuple[str, Getter]:
        for name in [*self._names, *(others if len(others) == 1 else [])]:
            if getter := self._find(name):
                return name, getter
        if len(others) > 1:
            raise Refused(f"any of {', '.join(others)} could be it. Name one with --function")
        if self.forgiven:
            raise self.forgiven[0]
        advice = ". Name yours with --function" if len(self._names) > 1 else ""
        raise Refused(f"it has no function or method called {' or '.join(self._names)}{advice}")

    def _find(self, wanted: str) -> Getter | None:
        own = vars(self._module)
        types = {name: value for name, value in own.items() if isinstance(value, type)}
        classes = [name for name, value in types.items() if value.__module__ == "solution"]
        owner, _, name = wanted.rpartition(".")
        if not owner and callable(function := own.get(name)):
            # A method pasted without its class still has its `self`.
            code = getattr(function, "__code__", None)
            has_self = code and code.co_varnames[:1] == ("self",)
            return lambda: partial(function, self._module) if has_self else partial(function)
        for candidate in [owner] if owner else ["Solution", *classes]:
            if callable(getattr(own.get(candidate), name, None)):
                return lambda: getattr(own[candidate](), name)
        return None


def _takes(function: Callable[..., object], count: int) -> bool:
    with suppress(ValueError):  # It has no signature to read.
        try:
            inspect.signature(function).bind(*range(count))
        except TypeError:
            return False
    return True


def _forgiving(statement: ast.stmt) -> ast.stmt:
    is_docstring = isinstance(statement, ast.Expr) and isinstance(statement.value, ast.Constant)
    if is_docstring or getattr(statement, "module", "") == "__future__":  # These must come first.
        return statement
    within = ast.With([ast.withitem(ast.Name(FORGIVING, ast.Load()))], [statement])
    return ast.copy_location(within, statement)


def _judge_names() -> dict[str, Any]:
    names: dict[str, Any] = {"sys": sys}
    for name in JUDGE_MODULES:
        module = names[name] = import_module(name)
        public = getattr(module, "__all__", [key for key in vars(module) if key[0] != "_"])
        # math.pow must not hide the built-in one, nor bisect.bisect its own module.
        free = (key for key in public if not hasattr(builtins, key) and key != name)
        names |= {key: getattr(module, key) for key in free}
    return names
