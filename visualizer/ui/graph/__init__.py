"""Draws a board that is a graph: its pane, the row under it, and the bar that edits it."""
