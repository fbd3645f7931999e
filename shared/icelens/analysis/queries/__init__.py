"""Explains why queries are slow: how well each column's statistics skip files, and what one filter reads."""
