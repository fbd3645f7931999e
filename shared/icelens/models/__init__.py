"""The pydantic models that the API serves, the commands print as JSON, and the store keeps.

Their docstrings and field descriptions become the text of the OpenAPI file.
"""
