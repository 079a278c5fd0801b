"""The site: a folder for each feature, with its routes, views, wire types and templates."""
