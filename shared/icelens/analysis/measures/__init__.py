"""The parts of the facts, each beside the code that measures it. This runs once for each version of a table."""
