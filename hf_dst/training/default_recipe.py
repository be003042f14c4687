"""Picks a recipe for a run that names none: the reader, unless it does not suit the run."""

import re
from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

from transformers import MODEL_FOR_MASKED_LM_MAPPING

from hf_dst.checkpoint.pretrained import load_model_config
from hf_dst.data.dialogue import Dialogue
from hf_dst.training.dataset import TrainingData
from hf_dst.training.models import is_reader, source_of
from hf_dst.training.reader.labels import learnable_share
from hf_dst.training.recipes import generator_settings

_LEARNABLE = 0.8
"""The share of the labels that a reader must be able to learn. A generator can write any."""
_LEARNABLE_IN_OTHER_LANGUAGES = 0.5
"""That share is lower where the alternative is a generator that was pre-trained on English."""
_ENGLISH_WORDS = """the and for you your that this with what which would like have need want please
    can it of to is are at my thanks yes how when not just any there be on i"""
_ENGLISH_SHARE = 0.08
"""About a quarter of the words of an English chat are those above."""


class Pick(NamedTuple):
    """A shipped recipe's name, and why it was picked, in words that follow "because"."""

    recipe: str
    reason: str


def pick_for_settings(settings: Mapping[str, Any]) -> Pick | None:
    """The recipe that the caller's settings ask for; None if they leave it to the data."""
    if unusable := generator_settings(settings):
        return Pick("cloze", f"{unusable[0]} is a setting for a generator")
    if not (model := settings.get("model")):
        return None
    config = load_model_config(source_of(str(model)).pinned())
    is_encoder = type(config) in MODEL_FOR_MASKED_LM_MAPPING and not config.is_encoder_decoder
    if is_encoder or is_reader(str(model)):
        return Pick("reader", "the model is a reader or an encoder")
    return Pick("cloze", "the model is a generator")


def pick_for_data(data: TrainingData) -> Pick:
    """The recipe that suits a run's dialogues."""
    share = learnable_share(data.train, data.schema)
    if not is_english([*data.train, *data.validation]) and share >= _LEARNABLE_IN_OTHER_LANGUAGES:
        return Pick("reader-multilingual", "the chats are not in English")
    if share < _LEARNABLE:
        return Pick(
            "cloze",
            f"a reader could learn only {share:.0%} of the labels: it needs a label on each user "
            "message, and values that are spelt as in the chat or listed in the schema. For "
            "chats that are not in English, give cloze a multilingual --model",
        )
    return Pick("reader", f"it suits {len(data.train) + len(data.validation):,} English chats")


def is_english(dialogues: Sequence[Dialogue]) -> bool:
    """Whether enough of the dialogues' words are English's commonest ones."""
    text = " ".join(message.content for dialogue in dialogues for message in dialogue.messages)
    words = re.findall(r"[^\W\d_]+", text.casefold())
    common = set(_ENGLISH_WORDS.split())
    return sum(word in common for word in words) >= _ENGLISH_SHARE * len(words)
