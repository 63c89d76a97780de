"""Colours, type, shapes and widgets that know nothing of searching."""
