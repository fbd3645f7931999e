"""Reads the Avro of manifests and manifest lists.

container.py decompresses a file's blocks, program.py compiles its schema into a short program, and scanner.py runs that
program over the blocks in C.
"""
