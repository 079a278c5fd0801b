"""This package keeps collections of positions, drills them, and sets them as homework."""
