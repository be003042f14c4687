"""The reader's loss, for a whole batch at once: a GPU would spend longer on it slot by slot."""

from collections.abc import Sequence
from typing import TypedDict

import numpy as np
import torch

from hf_dst.data.state import Label
from hf_dst.models.reader.decoding import answer_masks, masked_log_probabilities
from hf_dst.models.reader.options import Options, first_span_in


class Answers(TypedDict):
    """A batch's right answers, a row for each. The columns are those of the batch's logits.

    Attributes:
        inputs: The index of each answer's input.
        slots: The index of its slot in that input.
        bias: That slot's `Options.bias`, of shape (answers, options).
        masks: As from `answer_masks`.
    """

    inputs: torch.Tensor
    slots: torch.Tensor
    bias: torch.Tensor
    masks: torch.Tensor


def collate_answers(batch: Sequence[Options], labels: Sequence[Label]) -> Answers:
    """Find the options that lead to each input's label.

    Args:
        batch: The inputs' options.
        labels: The gold state after each input.

    Returns:
        The answers, padded as `collate` pads the inputs.
    """
    by_slot = [
        (at, slot, options.answers(slot, label.get(entry.slot.name, ())))
        for at, (options, label) in enumerate(zip(batch, labels, strict=True))
        for slot, entry in enumerate(options.input.entries)
    ]
    places = [(at, slot) for at, slot, answers in by_slot for _ in answers]
    first_span = first_span_in(batch)
    columns = [np.r_[: o.first_span, first_span : first_span + len(o.spans)] for o in batch]
    shape = len(places), first_span + max(1, *(len(options.spans) for options in batch))
    bias, masks = np.zeros(shape, dtype=np.float32), np.zeros((2, *shape), dtype=bool)
    done = 0
    for at, slot, answers in by_slot:
        rows = slice(done, done := done + len(answers))
        bias[rows, columns[at]] = batch[at].bias[slot]
        masks[:, rows, columns[at]] = answer_masks(answers, len(columns[at]))
    inputs, slots = torch.tensor(places).unbind(dim=1)
    return Answers(
        inputs=inputs, slots=slots, bias=torch.from_numpy(bias), masks=torch.from_numpy(masks)
    )


def input_losses(logits: torch.Tensor, answers: Answers) -> torch.Tensor:
    """For each input of a batch, minus the sum of its answers' log-probabilities."""
    rows = logits[answers["inputs"], answers["slots"]] + answers["bias"]
    losses = -masked_log_probabilities(rows, answers["masks"])
    return losses.new_zeros(len(logits)).index_add(0, answers["inputs"], losses)
