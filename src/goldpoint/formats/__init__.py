"""Position IDs and match files, in and out."""
