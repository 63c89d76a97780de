"""What the user is doing: exploring, a lesson, practice, or watching a solution."""
