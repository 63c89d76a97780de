"""One window's state, the commands that change it, and the view that drawing is given."""
