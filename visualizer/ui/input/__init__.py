"""Turns the mouse and the keyboard into commands."""
