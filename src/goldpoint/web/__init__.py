"""Routes, wire types, templates and static files."""
