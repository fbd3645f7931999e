"""The one way from a name to a report, for the workers, the routes, the commands and the library."""
