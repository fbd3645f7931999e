"""Measures a table into facts, and derives its status, health, storage and recommendation from them.

Facts are the figures read from a table's metadata and manifests. This package does no I/O, and takes the current time
as an argument.
"""
