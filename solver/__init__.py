"""Shortest routes for a knight, or any leaper, in the standard library alone.

The names below are the public API. Everything else may change between releases.
"""

import sys

if sys.version_info < (3, 11):  # noqa: UP036
    raise ImportError("Knight Hops needs Python 3.11 or later.")

from solver.answer import Answer
from solver.api import shortest_route, solve
from solver.formula import min_knight_moves

__all__ = ["Answer", "min_knight_moves", "shortest_route", "solve"]
