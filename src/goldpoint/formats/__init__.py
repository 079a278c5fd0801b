"""Position IDs, in and out."""
