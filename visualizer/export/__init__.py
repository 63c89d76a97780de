"""Pictures and animations, drawn by the window's own code with no display."""
