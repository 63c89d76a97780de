"""What the application knows and can do. Nothing here imports pygame."""
