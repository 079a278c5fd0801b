"""What can be read from a board without the engine."""
