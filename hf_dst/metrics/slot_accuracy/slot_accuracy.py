"""The script that `evaluate.load` runs."""

# The loader takes the first metric class that it finds here, so the base is not imported by name.
import hf_dst.metrics.base


class SlotAccuracy(hf_dst.metrics.base.StateMetric):
    """The share of slots, over all turns, that are rightly set or rightly left unset."""
