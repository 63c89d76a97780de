"""Replays a search: its recording, the lenses that read it, and the stage that plays it."""
