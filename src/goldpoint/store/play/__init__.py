"""Games, their logs, and who sits at them."""
