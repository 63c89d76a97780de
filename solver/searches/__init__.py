"""Every search, one to a file. They are alike on purpose: the differences are the lesson."""

from importlib import import_module

from solver.search import Search

MODULES = (
    "layers",
    "queue",
    "sweeps",
    "bidirectional",
    "astar",
    "deepening",
    "mistakes.clipped",
    "mistakes.late_marking",
    "mistakes.stack",
    "mistakes.manhattan",
)

_searches: list[Search] = [import_module(f"{__name__}.{module}").SEARCH for module in MODULES]
SEARCHES = {search.name: search for search in _searches}
CORRECT = [search for search in _searches if not search.fault]
MISTAKES = [search for search in _searches if search.fault]
