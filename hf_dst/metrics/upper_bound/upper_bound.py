"""The script that `evaluate.load` runs."""

# The loader takes the first metric class that it finds here, so the base is not imported by name.
import hf_dst.metrics.base


class UpperBound(hf_dst.metrics.base.StateMetric):
    """The share of turns with a right state among the candidates."""
