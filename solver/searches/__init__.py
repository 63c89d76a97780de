"""Every search, one to a file. They are alike on purpose: the differences are the lesson.

A `yield` line only reports a step to whoever is watching. Without them, and without an `else` that
holds nothing more, each is the same search.

Each search is one flat generator, because the Code tab reads that generator's own variables.
No search reflects its target: the picture would be in the wrong quadrant, and walls would make the
answer wrong.
"""

from importlib import import_module

from solver.search import Search

MODULES = ["layers", "queue", "sweeps", "bidirectional", "dijkstra"]
MODULES += ["greedy", "astar", "dfs", "deepening"]
# These are proved to find a best route, and are believed. Any other search is checked.
# It is said here, and not in their files, so that a copy of one does not inherit the claim.
EXACT = ["layers", "queue", "sweeps", "bidirectional", "dijkstra", "astar", "deepening"]
MISTAKEN = ["clipped", "no_reached_set", "late_marking", "stack", "manhattan"]
MODULES += [f"mistakes.{name}" for name in MISTAKEN]

_searches: list[Search] = [import_module(f"{__name__}.{module}").SEARCH for module in MODULES]
SEARCHES = {search.name: search for search in _searches}
PROVED = {SEARCHES[name].run for name in EXACT}
CORRECT = [search for search in _searches if not search.fault]
MISTAKES = [search for search in _searches if search.fault]
