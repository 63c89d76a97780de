"""Finding, playing and editing lessons."""
