"""Reviews, closer looks, and the list of past games."""
