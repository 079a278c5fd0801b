"""Collections of positions, drilling them, and setting them as homework."""
