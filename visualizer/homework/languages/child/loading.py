"""Runs a learner's file as an online judge would, and finds what to call in it."""

import __future__

import ast
import builtins
import inspect
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from functools import partial
from importlib import import_module
from types import CodeType, ModuleType
from typing import Any

from visualizer.homework.handins.suffixes import advice_for_a_python_program
from visualizer.homework.languages.child import examples, source_analysis
from visualizer.homework.languages.child.imports import MODULE_NAME
from visualizer.homework.languages.child.source_analysis import ARGUMENT_COUNTS
from visualizer.homework.languages.child.unsupported import (
    ADD_A_FUNCTION,
    NoSolution,
    Uncallable,
    too_many_arguments,
    unsupported_while_loading,
)

# Online judges import these for the learner. If two define a name, the later one wins.
JUDGE_MODULES = ("typing", "math", "itertools", "functools", "bisect", "heapq", "collections")
CATCH_ERRORS = "_knight_hops_catch_errors_"
NEVER_ENDED = (
    "It needs what is set from line {line} on, which did not finish. Try a longer --timeout."
)

Getter = Callable[[], Callable[..., object]]  # A method gets a fresh instance for every call.
Instrument = Callable[[ast.Module, dict[str, Any]], ast.Module]  # Puts probes in a tree.


class SolutionModule:
    """A learner's Python source, run as a module, and the function in it that is to be called."""

    def __init__(
        self,
        source: str,
        path: str,
        package: str,
        names: list[str],
        is_notebook: bool,
        instrument: Instrument | None,
    ) -> None:
        self._source = source
        self._path = path
        self._instrument = instrument
        self._names = names
        self._is_notebook = is_notebook
        self._compiler_flags = ast.PyCF_ALLOW_TOP_LEVEL_AWAIT if is_notebook else 0
        self._module = ModuleType(MODULE_NAME)
        vars(self._module).update(_judge_names(), __file__=path)
        vars(self._module)[CATCH_ERRORS] = self._catch_errors
        if is_notebook:
            vars(self._module)["display"] = print
        self._given_names = dict(vars(self._module))
        self._module.__package__ = package  # So that `from .board import around` works.
        sys.modules[MODULE_NAME] = sys.modules["__main__"] = self._module
        sys.argv = [path]
        # The learner's own failures at the top level.
        self.top_level_errors: list[BaseException] = []
        # Statements that we could not run, each with the reason.
        self._not_run: list[tuple[ast.stmt, str]] = []

    def prepare(self) -> dict[str, object]:
        self._tree = ast.parse(self._source, self._path)
        self._candidates = [] if self._is_name_given else source_analysis.candidates(self._tree)
        has_name = self._is_name_given or source_analysis.has_any(self._tree, self._names)
        likely_names = self._names if has_name else self._candidates
        self._entries = [name.rpartition(".")[2] for name in likely_names]
        tree = ast.Module(self.statements_as_written(), type_ignores=[])
        if self._instrument:
            tree = self._instrument(tree, vars(self._module))
        self._statements = tree.body
        return {}

    def statements_as_written(self) -> list[ast.stmt]:
        """Return the statements to run. They are parsed again, since probes modify the tree."""
        tree = ast.parse(self._source, self._path)
        return examples.statements_to_run(tree, self._entries, self._is_notebook)

    def run_edited(self, code: CodeType) -> None:
        vars(self._module).clear()
        vars(self._module).update(self._given_names)
        exec(code, vars(self._module))
        _, self._get_function = self._choose()

    def run(self, lines: range, skipped: range) -> dict[str, object]:
        """Run the statements that begin on `lines`. Those on `skipped` did not end last time."""
        body = []
        for number, statement in enumerate(self._statements):
            if statement.lineno in lines:
                body.append(_with_errors_caught(statement, number))
            elif statement.lineno in skipped:
                self._not_run.append((statement, NEVER_ENDED.format(line=skipped.start)))
        module = ast.fix_missing_locations(ast.Module(body, type_ignores=[]))
        code = compile(module, self._path, "exec", self._compiler_flags, dont_inherit=True)
        # As in Jupyter, `from __future__ import annotations` holds for the later cells too.
        self._compiler_flags |= code.co_flags & __future__.annotations.compiler_flag
        if awaited := eval(code, vars(self._module)):
            import_module("asyncio").run(awaited)
        return {}

    @contextmanager
    def _catch_errors(self, number: int) -> Iterator[None]:
        """Wraps each top-level statement, so that the next one runs even if it fails."""
        try:
            yield
        except BaseException as error:
            unsupported = unsupported_while_loading(error)
            if not unsupported and isinstance(error, NameError):
                unsupported = self._unsupported_for({error.name or ""})
            if unsupported:
                self._not_run.append((self._statements[number], unsupported))
            else:
                self.top_level_errors.append(error)

    def _unsupported_for(self, names: set[str]) -> str:
        for statement, why in self._not_run:
            if source_analysis.sets_any(statement, names):
                return why
        return ""

    def choose(self) -> dict[str, object]:
        """Find the function to call. Return its name, and the facts that help to choose a shape."""
        name, self._get_function = self._choose()
        function = self._get_function()
        short_name = name.rpartition(".")[2]
        parameters = _parameters_of(function)
        needed = source_analysis.needed_by(self._tree, [short_name])
        return {
            "function": name,
            "takes": [count for count in ARGUMENT_COUNTS if _takes(function, count)],
            "unsupported": self._unsupported_for(needed),
            "seen": {
                "parameters": parameters,
                "examples": examples.arguments_of(self._tree, short_name, parameters),
                "likeliest": source_analysis.likeliest(self._tree)
                if name in self._candidates
                else {},
                "reads_input": source_analysis.reads_input(self._tree),
            },
        }

    @property
    def _is_name_given(self) -> bool:
        return len(self._names) == 1

    def call(self, arguments: tuple[object, ...]) -> object:
        function = self._get_function()
        return function(*arguments)

    def _choose(self) -> tuple[str, Getter]:
        names = list(self._names)
        if len(self._candidates) == 1:
            names += self._candidates
        for name in names:
            if getter := self._find(name):
                return name, getter
        raise self._why_nothing_can_be_called(names)

    def _why_nothing_can_be_called(self, names: list[str]) -> BaseException:
        if len(self._candidates) > 1:
            choices = ", ".join(self._candidates)
            return Uncallable(f"Any of {choices} could be the solution. Name one with --function.")
        functions = source_analysis.all_functions(self._tree)
        if any(name in names or function.name in names for name, function in functions.items()):
            # The function is in the source, but the statement that defines it failed.
            if self.top_level_errors:
                return self.top_level_errors[0]
            if self._not_run:
                return Uncallable(self._not_run[0][1])
        sought = f"We looked for {' or '.join(self._names)}"
        if self._is_name_given:
            others = f" It has {', '.join(functions)}." if functions else ""
            return NoSolution(f"{sought}, and it has no such function or method.{others}")
        sought += ", and for any function of two to four arguments that returns a value"
        if likeliest := source_analysis.likeliest(self._tree):
            return Uncallable(too_many_arguments(likeliest))
        if source_analysis.reads_input(self._tree):
            return Uncallable(
                f"{sought}. It has none, and reads standard input. {advice_for_a_python_program()}"
            )
        advice = "Name yours with --function, or write min_knight_moves(x, y)."
        return NoSolution(f"It holds no solution that we can find. {sought}. {advice}")

    def _find(self, wanted: str) -> Getter | None:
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
                return _method_getter(namespace[class_name], name)
        return None

    def _class_names(self) -> list[str]:
        return [
            name
            for name, value in vars(self._module).items()
            if isinstance(value, type) and value.__module__ == MODULE_NAME
        ]


def _method_getter(owner: type, name: str) -> Getter:
    """Raises Uncallable if the method needs an instance that we do not know how to make."""
    if _takes(owner, 0):
        return lambda: getattr(owner(), name)
    if isinstance(inspect.getattr_static(owner, name), staticmethod | classmethod):
        return lambda: getattr(owner, name)
    raise Uncallable(
        f"{owner.__name__}.{name} looks like the solution, but making a {owner.__name__} takes "
        f"arguments, {inspect.signature(owner)}, and we cannot guess them. {ADD_A_FUNCTION}"
    )


def _parameters_of(function: Callable[..., object]) -> list[str]:
    with suppress(ValueError):  # It has no signature to read.
        return list(inspect.signature(function).parameters)
    return []


def _takes(function: Callable[..., object], count: int) -> bool:
    with suppress(ValueError):  # It has no signature to read.
        try:
            inspect.signature(function).bind(*range(count))
        except TypeError:
            return False
    return True


def _with_errors_caught(statement: ast.stmt, number: int) -> ast.stmt:
    """Wrap a statement in a `with` block that records its failure and carries on."""
    is_docstring = isinstance(statement, ast.Expr) and isinstance(statement.value, ast.Constant)
    if is_docstring or getattr(statement, "module", "") == "__future__":  # These must come first.
        return statement
    catch = ast.Call(ast.Name(CATCH_ERRORS, ast.Load()), args=[ast.Constant(number)], keywords=[])
    within = ast.With(items=[ast.withitem(catch)], body=[statement])
    return ast.copy_location(within, statement)


def _judge_names() -> dict[str, Any]:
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
