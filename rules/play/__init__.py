"""A run of fights at the table, with no widget in it."""
