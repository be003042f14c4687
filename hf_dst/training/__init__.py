"""Training: `run.train` takes a recipe through every stage."""
