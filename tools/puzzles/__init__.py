"""These scripts mine the puzzles and measure them."""
