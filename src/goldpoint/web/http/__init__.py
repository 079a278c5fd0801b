"""This package holds what every route shares: guards, visitors, errors and rendering."""
