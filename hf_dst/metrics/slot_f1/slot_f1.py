"""The script that `evaluate.load` runs."""

# The loader takes the first metric class that it finds here, so the base is not imported by name.
import hf_dst.metrics.base


class SlotF1(hf_dst.metrics.base.StateMetric):
    """Micro-averaged F1 over the slot values that are set."""
