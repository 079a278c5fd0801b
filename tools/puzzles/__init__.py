"""Mining the puzzles, and measuring them."""
