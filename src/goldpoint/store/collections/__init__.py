"""This package stores collections of positions, and the homework that is set from them."""
