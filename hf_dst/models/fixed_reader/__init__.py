"""The fixed reader: the re-ranker of older checkpoints, with outputs of its own for each slot.

It is no longer trained. `hf_dst.models.reader` has taken its place.
"""
