"""The course: lessons and their editing, practice questions, handouts and worksheets."""
