"""This package judges plays and choices with the cube, and explains them."""
