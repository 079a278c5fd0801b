"""Playing games, and the coach's part in them."""
