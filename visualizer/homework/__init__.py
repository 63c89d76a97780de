"""Runs, checks and follows a learner's own solution, in a child process.

This is not a sandbox. The limits guard against accidents, such as an endless loop; the file runs
with the user's rights.
"""

NO_SANDBOX = "This is not a sandbox: the file runs with your rights."
