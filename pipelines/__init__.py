"""Runnable experiments. They are not installed."""
