"""Match files, as other programs write them."""
