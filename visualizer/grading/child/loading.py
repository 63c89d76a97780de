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


class LearnersFile:
    """A learner's Python source, run as a module, and the function in it that is to be called."""

    def __init__(self, source: str, path: str, names: list[str], spy: Spy | None) -> None:
        self._source = source
        self._path = path
        self._spy = spy
        self._names = names
        self._module = ModuleType("solution")  # Not "__main__", so guarded examples stay unrun.
        vars(self._module).update(_judge_names(), __file__=path)
        vars(self._module)[FORGIVING] = self
        sys.modules["solution"] = self._module
        sys.argv = [path]
        self.forgiven: list[BaseException] = []

    def __enter__(self) -> None:
        """Each statement at the top level runs within this, so that its failure ends only it."""

    def __exit__(self, _: object, error: BaseException | None, __: object) -> bool:
        if error:
            self.forgiven.append(error)
        return True

    def load(self) -> dict[str, object]:
        """Run the file. Returns the name of what to call, and how many arguments that can take."""
        tree = ast.parse(self._source, self._path)
        candidates = [] if self._is_name_given else reading.candidates(tree)
        has_name = self._is_name_given or any(name in self._source for name in self._names)
        likely_names = self._names if has_name else candidates
        self._run(tree, entries=[name.rpartition(".")[2] for name in likely_names])
        name, self._get_function = self._choose(candidates)
        function = self._get_function()
        takes = [count for count in reading.ARGUMENT_COUNTS if _takes(function, count)]
        return {"function": name, "takes": takes}

    @property
    def _is_name_given(self) -> bool:
        """Whether --function chose one name, in place of the usual two."""
        return len(self._names) == 1

    def _run(self, tree: ast.Module, entries: list[str]) -> None:
        """Run the top level, but not its example calls of the functions named in `entries`."""
        tree.body = reading.without_examples(tree, entries)
        if self._spy:
            tree = self._spy.instrument(tree, entries, vars(self._module))
        tree.body = [_forgiving(statement) for statement in tree.body]
        code = compile(ast.fix_missing_locations(tree), self._path, "exec", dont_inherit=True)
        exec(code, vars(self._module))

    def call(self, arguments: tuple[object, ...]) -> object:
        """Call the learner's function, and return whatever it returns."""
        function = self._get_function()
        return function(*arguments)

    def _choose(self, candidates: list[str]) -> tuple[str, Getter]:
        """What to call: one of the expected names, or else the only candidate."""
        names = list(self._names)
        if len(candidates) == 1:
            names += candidates
        for name in names:
            if getter := self._find(name):
                return name, getter
        if len(candidates) > 1:
            raise Refused(f"any of {', '.join(candidates)} could be it. Name one with --function")
        if self.forgiven:
            raise self.forgiven[0]
        advice = "" if self._is_name_given else ". Name yours with --function"
        raise Refused(f"it has no function or method called {' or '.join(self._names)}{advice}")

    def _find(self, wanted: str) -> Getter | None:
        """A getter for the function, method or `Class.method` called `wanted`, if there is one."""
        namespace = vars(self._module)
        owner, _, name = wanted.rpartition(".")
        function = namespace.get(name)
        if not owner and callable(function):
            code = getattr(function, "__code__", None)
            if code and code.co_varnames[:1] == ("self",):  # A method pasted without its class.
                return lambda: partial(function, self._module)
            return lambda: partial(function)
        class_names = [owner] if owner else ["Solution", *self._class_names()]
        for class_name in class_names:
            if callable(getattr(namespace.get(class_name), name, None)):
                return lambda: getattr(namespace[class_name](), name)
        return None

    def _class_names(self) -> list[str]:
        """The classes that the file itself defines."""
        return [
            name
            for name, value in vars(self._module).items()
            if isinstance(value, type) and value.__module__ == "solution"
        ]


def _takes(function: Callable[..., object], count: int) -> bool:
    """Whether `function` can be called with `count` arguments."""
    with suppress(ValueError):  # It has no signature to read.
        try:
            inspect.signature(function).bind(*range(count))
        except TypeError:
            return False
    return True


def _forgiving(statement: ast.stmt) -> ast.stmt:
    """The statement inside a `with` block that notes its failure and carries on."""
    is_docstring = isinstance(statement, ast.Expr) and isinstance(statement.value, ast.Constant)
    if is_docstring or getattr(statement, "module", "") == "__future__":  # These must come first.
        return statement
    within = ast.With(items=[ast.withitem(ast.Name(FORGIVING, ast.Load()))], body=[statement])
    return ast.copy_location(within, statement)


def _judge_names() -> dict[str, Any]:
    """The names that an online judge lets a solution use without importing them."""
    names: dict[str, Any] = {"sys": sys}
    for module_name in JUDGE_MODULES:
        module = import_module(module_name)
        names[module_name] = module
        public = [name for name in vars(module) if not name.startswith("_")]
        for name in getattr(module, "__all__", public):
            # math.pow must not hide the built-in one, nor bisect.bisect its own module.
            if not hasattr(builtins, name) and name != module_name:
                names[name] = getattr(module, name)
    return names
