"""The script that `evaluate.load` runs."""

# The loader takes the first metric class that it finds here, so the base is not imported by name.
import hf_dst.metrics.base


class JointGoalAccuracy(hf_dst.metrics.base.StateMetric):
    """The share of turns whose whole predicted state is right."""
