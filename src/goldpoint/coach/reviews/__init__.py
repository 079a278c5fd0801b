"""Adding up the decisions of whole games and matches."""
