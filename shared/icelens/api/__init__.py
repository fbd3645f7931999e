"""The read-only HTTP API, and the static files of the dashboard."""
