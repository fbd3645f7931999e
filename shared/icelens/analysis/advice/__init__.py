"""Decides which maintenance actions a table needs, and builds the recommendation that has their SQL."""
