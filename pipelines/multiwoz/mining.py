"""Hard example mining. A pass in int8 costs a quarter of a training step, and most turns are easy.

Those that the reader already gets right give almost no gradient, so they are mostly skipped.
"""

import random
from collections.abc import Sequence
from pathlib import Path
from tempfile import TemporaryDirectory

from hf_dst.checkpoint.network import Network
from hf_dst.models.reader.decoding import answer_log_probabilities
from hf_dst.models.reader.running import RunningReader
from hf_dst.training.reader.examples import Example

_HIGHEST_WEIGHT = 0.3
"""A higher loss makes an example no likelier to be drawn, as it may come from a wrong label."""
_LOWEST_WEIGHT = 0.008
"""Some easy examples are drawn too, so that the reader does not forget them."""


def losses_of(reader: Network, examples: Sequence[Example]) -> list[float]:
    """Each example's loss under a reader's present weights."""
    losses = [0.0] * len(examples)
    with TemporaryDirectory() as cache:
        running = RunningReader(reader, True, "auto", Path(cache))
        for at, options, logits in running.read([example.input for example in examples]):
            for slot, entry in enumerate(options.input.entries):
                answers = options.answers(slot, examples[at].label.get(entry.slot.name, ()))
                losses[at] -= answer_log_probabilities(logits[slot], answers).sum().item()
    return losses


def hardest(
    examples: Sequence[Example], losses: Sequence[float], count: int, rng: random.Random
) -> list[Example]:
    """Draw examples without replacement, by their losses.

    Args:
        examples: The pool.
        losses: From `losses_of`.
        count: How many to draw.
        rng: The source of randomness.

    Returns:
        The drawn examples.
    """
    waits = [rng.expovariate(min(loss, _HIGHEST_WEIGHT) + _LOWEST_WEIGHT) for loss in losses]
    return [examples[at] for at in sorted(range(len(examples)), key=waits.__getitem__)[:count]]
