"""The pre-trained schema reader: its corpora, its training, and its figures."""
