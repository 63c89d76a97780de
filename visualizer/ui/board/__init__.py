"""Draws one pane of the board, from the pads up to the pointer."""
