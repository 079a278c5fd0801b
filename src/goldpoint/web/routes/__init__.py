"""The public API, our pages, and the routes that only those pages call."""
