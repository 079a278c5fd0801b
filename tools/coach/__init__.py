"""These scripts fit the coach and measure it."""
