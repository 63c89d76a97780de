"""Every search, one to a file. They are alike on purpose: the differences are the lesson.

A `yield` line only reports a step to whoever is watching. Without them, and without an `else` that
holds nothing more, each is the same search.

Each search is one flat generator, because the Code tab reads that generator's own variables.
No search reflects its target: the picture would be in the wrong quadrant, and walls would make the
answer wrong.
"""

from importlib import import_module

from solver.search import Search

MODULES = [
    "layers",
    "queue",
    "sweeps",
    "bidirectional",
    "dijkstra",
    "greedy",
    "astar",
    "dfs",
    "deepening",
]
MISTAKEN = ["clipped", "no_reached_set", "late_marking", "stack", "manhattan"]  # In `mistakes/`.
# These modules are proved to find a best route. The result of any other search is checked.
# That is said here, and not in their files, so that a copy of a file does not inherit the claim.
EXACT = ["layers", "queue", "sweeps", "bidirectional", "dijkstra", "astar", "deepening"]


def _search_in(module: str) -> Search:
    search: Search = import_module(f"{__name__}.{module}").SEARCH
    return search


CORRECT = [_search_in(module) for module in MODULES]
MISTAKES = [_search_in(f"mistakes.{module}") for module in MISTAKEN]
SEARCHES = {search.name: search for search in CORRECT + MISTAKES}
PROVED = {_search_in(module).run for module in EXACT}
