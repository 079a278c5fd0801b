"""These scripts measure what is usual at each standard, and how well a profile finds leaks."""
