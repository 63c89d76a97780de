"""The Knight Hops application: its command line, its state and its window."""

__version__ = "1.3.0"
