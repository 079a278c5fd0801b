"""The board and the coach's card, as every feature's pages show them."""
