"""Training a re-ranker: BREAK's cross-encoder, or the reader."""
