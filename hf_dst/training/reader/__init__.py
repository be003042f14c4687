"""Trains the schema reader, on any number of corpora with different schemas."""
