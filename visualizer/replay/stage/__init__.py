"""The scene on show: its playhead, its timeline and its camera."""
