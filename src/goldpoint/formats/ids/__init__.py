"""Position IDs, as other programs write them."""
