"""The corpora that the reader is measured on, none of which it was trained on."""

import random
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial
from itertools import chain
from pathlib import Path
from typing import Any

from hf_dst.data.prediction import TurnPrediction
from hf_dst.data.slots import Schema, Slot
from hf_dst.scoring import score
from hf_dst.training.reader.chats import Chat, score_chats
from pipelines.reader import written
from pipelines.reader.dialogue_corpora import sgd_chats
from pipelines.reader.files import corpus

CAMREST = Schema(
    slots=(
        Slot(
            name="restaurant-area",
            description="the part of town",
            values=("centre", "north", "west", "south", "east"),
        ),
        Slot(
            name="restaurant-price range",
            description="how much it should cost",
            values=("cheap", "moderate", "expensive"),
        ),
        Slot(name="restaurant-food", description="the kind of food"),
    )
)
SIM_M = Schema(
    slots=(
        Slot(name="movie", description="the film's title"),
        Slot(name="theatre_name", description="the name of the cinema"),
        Slot(name="date", description="the day of the showing", type="date"),
        Slot(name="time", description="when the showing starts", type="time"),
        Slot(name="num_tickets", description="how many tickets", type="number"),
    )
)
NAMES = (
    *("businesses-choose", "camrest-validation", "sim-m-validation", "sgd-validation"),
    *("businesses-final", "camrest-test", "sim-m-test", "sgd-test"),
)


@dataclass(frozen=True)
class HeldOutSet:
    """Chats, and the function that scores their predictions under the corpus's protocol."""

    chats: Sequence[Chat]
    score: Callable[[Sequence[list[TurnPrediction]]], dict[str, Any]]


def open_held_out(name: str, root: Path | None, most: int | None = None) -> HeldOutSet:
    """Read a corpus's split.

    Args:
        name: One of `NAMES`.
        root: A folder that holds the corpus. None downloads it, which CamRest does not allow.
        most: If given, a seeded sample of this many chats is taken.

    Returns:
        The chats. Of SGD, they are those that use a service which its training set lacks.
    """
    kind, _, split = name.rpartition("-")

    def sampled(chats: list[Chat]) -> list[Chat]:
        count = min(most or len(chats), len(chats))
        return [chats[at] for at in sorted(random.Random(0).sample(range(len(chats)), count))]

    if kind == "businesses":
        chats = sampled(written.chats_of(written.businesses(split)))
    elif kind == "sgd":
        sgd = corpus(root, kind)
        services, seen = sgd.services(split), sgd.services("train").keys()
        new = (d for d in sgd.read(split) if any(set(m.services) - seen for m in d.messages))
        chats = sampled(sgd_chats(new, services))
        scoring = partial(score, protocol="sgd", services=services, seen_services=seen)
        dialogues = [chat.dialogue for chat in chats]
        return HeldOutSet(
            chats, lambda turns: scoring(dialogues, chain.from_iterable(turns), slots=())
        )
    else:
        schema = CAMREST if kind == "camrest" else SIM_M
        chats = sampled([Chat(dialogue, schema) for dialogue in corpus(root, kind).read(split)])
    return HeldOutSet(chats, partial(score_chats, chats))
