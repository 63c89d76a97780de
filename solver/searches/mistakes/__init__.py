"""Searches that are wrong on purpose, each in the one line marked "# Wrong"."""
