"""Replays a search: its recording, the explainers that read it, and the stage that plays it."""
