"""How much the server takes on."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Limits:
    body_bytes: int = 2**20
    turns: int = 200
    """User turns that one request has tracked; with `previous_state` that is one."""
    beams: int = 50
    queue: int = 64
    """Requests that are being read, waiting or being tracked."""
    body_seconds: float = 10
    value_characters: int = 1000
    """Of a value in `previous_state`, which every candidate repeats."""
