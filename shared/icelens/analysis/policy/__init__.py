"""Reads how a table's owner wants it maintained, from the table's properties and the rules of the policy file."""
