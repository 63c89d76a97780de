"""Checking and watching solutions in the window."""
