"""Reads and writes the user's data: scenes, lessons, settings and typed numbers."""
