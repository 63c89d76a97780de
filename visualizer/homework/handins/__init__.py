"""Which files are one student's, and the source that they hold."""
