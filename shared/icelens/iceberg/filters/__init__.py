"""A query's filter, and the files that Java's scan planning reads for it."""
