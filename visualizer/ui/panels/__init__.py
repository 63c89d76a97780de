"""Everything round the board, and whatever pops up over it."""
