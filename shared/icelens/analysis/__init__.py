"""Measures a table into facts, and judges the facts. Pure: no I/O, and the time is an argument."""
