"""What runs inside the child process, beside the learner's code."""
