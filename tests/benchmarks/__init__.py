"""Run with `python -m tests.benchmarks`, and optionally any of: solver frames process saving."""
