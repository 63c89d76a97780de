"""What a learner is asked, and what the user is doing: exercises and activities."""
