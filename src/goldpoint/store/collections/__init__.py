"""Collections of positions, and the homework that is set from them."""
