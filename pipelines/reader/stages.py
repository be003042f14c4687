"""One stage of pre-training: a mix of the corpora, trained on to the end of a schedule."""

import json
import re
import shutil
from collections.abc import Callable, Mapping, Sequence
from dataclasses import asdict, dataclass, replace
from functools import cached_property
from pathlib import Path
from typing import Any

from transformers import PreTrainedTokenizerBase

from hf_dst import distributed
from hf_dst.checkpoint.checkpoint import Checkpoint
from hf_dst.training.augmentation.invented_values import ValueInventor
from hf_dst.training.augmentation.substitution import PLAIN_NAMES
from hf_dst.training.reader.arguments import ReaderTrainingArguments
from hf_dst.training.reader.chats import Chat, Source
from hf_dst.training.reader.preparing import prepare_reader, reader_settings
from hf_dst.training.reader.trainer import SchemaReaderTrainer
from hf_dst.training.runtime.resuming import train_to_the_end
from pipelines.common.script import say, write_text
from pipelines.common.tiny_models import save_bert
from pipelines.reader import written
from pipelines.reader.dialogue_corpora import (
    everyday_chats,
    multiwoz_training_chats,
    sgd_training_chats,
)
from pipelines.reader.prefetching import PrefetchingTrainer
from pipelines.reader.span_corpora import span_chats
from pipelines.reader.variation import WideVariation

_LONG_DIALOGUES = ("sgd", "multiwoz")
_QUIET = {"disable_tqdm": True, "logging_steps": 64, "save_strategy": "no"}
_REHEARSAL = {"examples_in_an_epoch": 16, "num_train_epochs": 1}


@dataclass(frozen=True)
class Stage:
    """A stage's plan.

    Attributes:
        name: Its folder's name.
        shares: Each corpus's part of the examples.
        settings: Fields of `ReaderTrainingArguments`.
        businesses: How many written businesses the corpus `written` has. None is all.
        newer: How many of the next ones the corpus `newer` has, which can get a larger share as no
            earlier stage has seen it.
        unchanged_share: The share of SGD's and MultiWOZ's turns that change nothing that it trains
            on. Half of their turns are such, and teach little for their tokens.
        dontcare_repeats: How often a turn of those two corpora that sets `dontcare` comes.
        varies_widely: Whether its chats get a `WideVariation`.
    """

    name: str
    shares: Mapping[str, float]
    settings: Mapping[str, Any]
    businesses: int | None = None
    newer: int = 0
    unchanged_share: float = 0.35
    dontcare_repeats: int = 1
    varies_widely: bool = False


class Corpora:
    """The training corpora, each read when it is first needed.

    Args:
        root: A folder that holds the public ones. None downloads them.
        quick: Whether this is a rehearsal, on a few written chats alone.
    """

    def __init__(self, root: Path | None, quick: bool = False) -> None:
        self._root, self.quick = root, quick
        self._public: dict[str, list[Chat]] = {}

    @cached_property
    def held_out(self) -> list[Chat]:
        """The chats of the businesses to choose on."""
        return written.chats_of(written.businesses("choose"))[: 2 if self.quick else None]

    @cached_property
    def _businesses(self) -> list[written.Business]:
        return written.businesses("train", batches=1 if self.quick else None)

    def tiny_encoder(self, folder: Path) -> str:
        """Save an untrained encoder for a rehearsal, and return its folder."""
        chats = written.chats_of(self._businesses)
        text = " ".join(message.content for chat in chats for message in chat.dialogue.messages)
        words = sorted(set(re.findall("[a-z]+", text.lower())))
        return distributed.from_main(lambda: save_bert(folder / "base", words, positions=512))

    def sources(self, stage: Stage, tokenizer: PreTrainedTokenizerBase) -> list[Source]:
        """A stage's mix. Invented names are made from the tokenizer's words."""
        inventor = ValueInventor(tokenizer, PLAIN_NAMES)
        vary = WideVariation(inventor) if stage.varies_widely else None
        if self.quick:
            return [Source(written.with_names_to_invent_from(self._businesses), vary=vary)]
        sources = []
        for name, share in stage.shares.items():
            sampling = (stage.unchanged_share, stage.dontcare_repeats)
            unchanged, repeats = sampling if name in _LONG_DIALOGUES else (1, 1)
            if name != "written" or stage.businesses != 0:
                sources.append(Source(self._chats(name, stage), share, unchanged, repeats, vary))
        return sources

    def _chats(self, name: str, stage: Stage) -> Sequence[Chat]:
        if name == "written":
            return written.with_names_to_invent_from(self._businesses[: stage.businesses])
        if name == "newer":
            later = self._businesses[stage.businesses :]
            return written.with_names_to_invent_from(later[: stage.newer])
        read: dict[str, Callable[[Path | None], list[Chat]]] = {
            "sgd": sgd_training_chats,
            "multiwoz": multiwoz_training_chats,
            "everyday": lambda _: everyday_chats(),
            "spans": span_chats,
        }
        if name not in self._public:
            self._public[name] = read[name](self._root)
        return self._public[name]


def run_stage(
    stage: Stage, model: str, corpora: Corpora, output: Path, workers: int = 0
) -> dict[str, Any]:
    """Train a stage, or resume it, or find it done.

    Args:
        stage: The plan.
        model: The encoder or the reader to start from.
        corpora: The data.
        output: The finished tracker goes into the subfolder of the stage's name.
        workers: How many further processes write the examples, to keep a GPU busy.

    Returns:
        The plan, the minutes of training, and the scores on the held-out businesses.
    """
    folder, record = output / stage.name, output / f"{stage.name}.json"
    if not distributed.from_main(record.exists):
        say(f"Stage {stage.name}")
        steps = output / f"{stage.name}-steps"
        settings = {**_QUIET, **stage.settings, **(_REHEARSAL if corpora.quick else {})}
        args = ReaderTrainingArguments(str(steps), model=model, **settings)
        reader, config = prepare_reader(args), reader_settings()
        given = reader, config, args, corpora.sources(stage, reader.tokenizer)
        trainer = (
            PrefetchingTrainer(*given, workers=workers) if workers else SchemaReaderTrainer(*given)
        )
        trained, log = train_to_the_end(trainer)
        distributed.from_main(
            lambda: Checkpoint(config, replace(reader, model=trained)).save(folder)
        )
        cost = {"minutes": log[-1].get("train_runtime", 0) / 60, "processes": args.world_size}
        result = asdict(stage) | cost | trainer.evaluate(corpora.held_out)
        distributed.from_main(lambda: write_text(record, json.dumps(result, indent=1)))
        distributed.from_main(lambda: shutil.rmtree(steps))
    finished: dict[str, Any] = json.loads(record.read_text("utf-8"))
    return finished
