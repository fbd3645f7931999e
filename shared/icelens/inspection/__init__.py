"""Turns a table's name into a report: its status, health, storage and recommendation.

The collection workers, the API, the commands and the library all use this package, so that they give the same answers.
"""
