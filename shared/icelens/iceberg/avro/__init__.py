"""Avro, as far as manifests need it: the container, the scan program and the scanner that runs it."""
