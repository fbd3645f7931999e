"""The store: IceLens's own Postgres database. All of its SQL is in this package.

`read` serves the API and the commands. `write` is for collection alone. The schema is in `migrations`.
"""
