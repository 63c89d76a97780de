"""Calls a solution in the shape that fits it, and gives the verdict."""
