"""The schema reader as a transformers model. `hf_dst.models.reader` makes a tracker of it."""
