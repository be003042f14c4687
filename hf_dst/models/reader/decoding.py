"""From one slot's logits to its likeliest values, and to the probability of a given value."""

import math
from collections.abc import Iterator, Sequence

import numpy as np
import torch

from hf_dst.data.prediction import Candidate
from hf_dst.data.state import DONTCARE, fold, is_unset
from hf_dst.errors import InputError
from hf_dst.modeling.features import Choice
from hf_dst.models.reader.options import Options
from hf_dst.text.fitting import fitted
from hf_dst.tracking.candidates import merge

_NEGLIGIBLE = 1e-4
"""An option that is less probable is not looked at, unless more alternatives were asked for."""
_MOST_LIST_CHANGES = 64


def answer_log_probabilities(
    logits: torch.Tensor, answers: Sequence[Sequence[int]]
) -> torch.Tensor:
    """Score a slot's answers. Minus their sum is the training loss.

    Each answer competes with "as before" and with all wrong options, but not with other answers.
    With one answer, that is a plain softmax. In a list, "as before" becomes a threshold, which
    each change must pass and no wrong option may (Zhou et al. 2021, adaptive thresholding).

    Args:
        logits: The slot's logits.
        answers: From `Options.answers`.

    Returns:
        One log-probability for each answer.
    """
    masks = torch.from_numpy(answer_masks(answers, len(logits))).to(logits.device)
    return masked_log_probabilities(logits, masks)


def answer_masks(answers: Sequence[Sequence[int]], options: int) -> np.ndarray:
    """Each answer's options, alone and with their rivals, of shape (2, answers, options)."""
    right = np.zeros((len(answers), options), dtype=bool)
    for row, answer in zip(right, answers, strict=True):
        row[list(answer)] = True
    wrong = np.array(~right.any(axis=0))
    wrong[Choice.AS_BEFORE] = True
    return np.stack([right, right | wrong])


def masked_log_probabilities(logits: torch.Tensor, masks: torch.Tensor) -> torch.Tensor:
    """Each answer's log-probability, from `answer_masks` and its own or a shared row of logits."""
    own, with_rivals = logits.masked_fill(~masks, -math.inf).logsumexp(dim=2)
    return torch.sub(own, with_rivals)


def likeliest_values(
    options: Options, slot: int, logits: np.ndarray, count: int
) -> list[Candidate]:
    """Decode one slot.

    Args:
        options: The input's options.
        slot: The slot's index.
        logits: Its logits.
        count: The most alternatives to give.

    Returns:
        States of that slot alone, best first, each with its log-probability.

    Raises:
        InputError: If the logits are not numbers.
    """
    if not math.isfinite(logits.max()):
        raise InputError(
            "The reader's scores are not numbers: its training diverged. Lower the learning rate."
        )
    decode = _list_values if options.input.entries[slot].slot.type == "list" else _single_values
    weights = np.exp(logits.astype(np.float64) - logits.max())
    name = options.input.entries[slot].slot.name
    return [
        Candidate({name: value} if value else {}, score)
        for value, score in decode(options, slot, weights, count)
    ]


def _single_values(
    options: Options, slot: int, weights: np.ndarray, count: int
) -> list[tuple[str, float]]:
    """Options that spell one value add up. One that the slot cannot take leaves it as it was."""
    entry, shares = options.input.entries[slot], weights / weights.sum()
    spelt: dict[str, str] = {fold(entry.held or ""): entry.held or ""}
    totals: dict[str, float] = {}
    for rank, option in enumerate(_best_first(shares)):
        if shares[option] < _NEGLIGIBLE and (len(totals) >= count or rank > 20 * count):
            break
        value = (
            "" if option == Choice.CLEARED else _fitting(options, slot, option) or entry.held or ""
        )
        spelt.setdefault(fold(value), value)
        totals[fold(value)] = totals.get(fold(value), 0) + shares[option]
    best = sorted(totals, key=lambda key: -totals[key])[:count]
    return [(spelt[key], min(0.0, math.log(totals[key]))) for key in best]


def _list_values(
    options: Options, slot: int, weights: np.ndarray, count: int
) -> list[tuple[str, float]]:
    """Decide each change to a list on its own, and combine the decisions.

    Spans that overlap are rival readings of one item, so they make one decision together.
    """
    entry, threshold = options.input.entries[slot], max(weights[Choice.AS_BEFORE], 1e-300)
    held = entry.slot.split(entry.held) if entry.held else []
    had = set(map(fold, held))
    decisions: list[dict[str, float]] = []  # for each, the weight of each rival item
    by_item: dict[str, int] = {}
    by_token: dict[int, int] = {}
    spelt: dict[str, tuple[int, str]] = {}
    for option in _best_first(weights):
        if weights[option] < _NEGLIGIBLE * threshold or len(decisions) >= _MOST_LIST_CHANGES:
            break
        removes = options.removes(option)
        item = options.text(slot, option) if removes else _fitting(options, slot, option)
        if not item or (fold(item) in had) != removes:
            continue
        is_span = option >= options.first_span
        tokens = range(*options.ranges[option - options.first_span]) if is_span else range(0)
        overlapped = (by_token[token] for token in tokens if token in by_token)
        at = by_item.setdefault(fold(item), next(overlapped, len(decisions)))
        if at == len(decisions):
            decisions.append({})
        if not decisions[at] or fold(item) == next(iter(decisions[at])):
            by_token |= {token: at for token in tokens if token not in by_token}
        decisions[at][fold(item)] = decisions[at].get(fold(item), 0) + weights[option]
        spelt.setdefault(fold(item), (option, item))

    def alternatives(rivals: dict[str, float]) -> list[Candidate]:
        total = threshold + sum(rivals.values())
        made = [Candidate({key: key}, math.log(weight / total)) for key, weight in rivals.items()]
        return [Candidate({}, math.log(threshold / total)), *made]

    def after(changed: Sequence[str]) -> str:
        kept = [item for item in held if fold(item) not in changed]
        added = [item for _, item in sorted(spelt[key] for key in changed if key not in had)]
        if added == [DONTCARE]:
            return DONTCARE
        return entry.slot.join(item for item in kept + added if not added or item != DONTCARE)

    return [(after(list(c.state)), c.score) for c in merge(map(alternatives, decisions), count)]


def _best_first(weights: np.ndarray) -> Iterator[int]:
    """The options of some weight. They are found one by one, as few are ever needed."""
    left = weights.copy()
    while left[best := int(left.argmax())] > 0:
        left[best] = 0
        yield best


def _fitting(options: Options, slot: int, option: int) -> str | None:
    """The value or item that an option spells, in the schema's spelling, if the slot takes it."""
    declared, text = options.input.entries[slot].slot, options.text(slot, option)
    value = fitted(declared, declared.join([text])) if text and not is_unset(text) else None
    return value and declared.split(value)[0]
