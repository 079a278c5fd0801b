"""This package is the site. A feature's folder has its routes, views, wire types and templates."""
