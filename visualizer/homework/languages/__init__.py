"""Runs a solution in its language, in a private copy of its hand-in."""
