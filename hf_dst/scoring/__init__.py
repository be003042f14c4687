"""Scores for predictions, without torch."""

from hf_dst.scoring.scores import score

__all__ = ["score"]
