"""Reviews, past games and progress."""
