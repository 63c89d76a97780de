"""Reads and writes what users hand us: scenes, lessons, settings and typed numbers."""
