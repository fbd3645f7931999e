"""Parses a query's filter, and works out which files Java's scan planning would read for it."""
