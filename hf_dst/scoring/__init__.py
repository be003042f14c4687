"""Scores for predictions, without torch."""
