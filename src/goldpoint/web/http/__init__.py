"""What every route shares: guards, visitors, errors and rendering."""
