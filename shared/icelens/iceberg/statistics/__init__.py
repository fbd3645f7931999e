"""Reads and compares the column statistics in manifests, such as each file's lower and upper bounds."""
