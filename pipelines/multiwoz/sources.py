"""Reads the data that the bundled tracker is trained, chosen and calibrated on."""

import random
from dataclasses import replace
from functools import cached_property
from pathlib import Path

from hf_dst import distributed
from hf_dst.corpora import open_corpus
from hf_dst.data.dialogue import Dialogue
from hf_dst.text.mentions import words_of
from pipelines.common.corpora import Corpora
from pipelines.common.tiny_models import save_bert
from pipelines.multiwoz import everyday
from pipelines.multiwoz.labels import TRAINING_FILES, relabelled
from pipelines.multiwoz.turns import LabelledTurn, text_of, turns_of

_CORRECTED = "multiwoz-2.4-validation"
_IN_A_REHEARSAL = 12


class Sources:
    """The corpora, each read when it is first needed.

    Args:
        root: Holds `multiwoz-2.1/` and `multiwoz-2.4-validation/`.
        quick: Whether this is a rehearsal, on a few dialogues.
    """

    def __init__(self, root: Path | None, quick: bool = False) -> None:
        if root is None:
            raise SystemExit(f"Pass --data-root, with multiwoz-2.1/ and {_CORRECTED}/ in it.")
        self._root, self.quick, self._corpora = root, quick, Corpora(root)
        self._most = _IN_A_REHEARSAL if quick else None

    @cached_property
    def held_out(self) -> list[Dialogue]:
        """The 100 validation dialogues with MultiWOZ 2.4's labels that are never trained on."""
        return self._corrected("random")

    @cached_property
    def trained_on(self) -> list[Dialogue]:
        """The 190 others that have 2.4's labels."""
        return self._corrected("coreference")

    def original(self, split: str) -> list[Dialogue]:
        """A split of MultiWOZ 2.1, with its own labels."""
        return self._corpora.read("multiwoz-2.1", split)

    def multiwoz(
        self, files: int | None, old_share: float = 0, repeats: int = 1
    ) -> list[list[LabelledTurn]]:
        """MultiWOZ's dialogues to train on.

        Args:
            files: How many of the files of relabelled dialogues to read. None is all.
            old_share: The share of those dialogues that keep MultiWOZ 2.1's labels.
            repeats: How often each of `trained_on` is listed.

        Returns:
            Their turns, and those of `trained_on`.
        """
        old, rng = {d.id: d for d in self.original("train")}, random.Random(0)
        new = [d for name in TRAINING_FILES[:files] for d in relabelled(old.values(), name)]
        train = [turns_of(old[d.id] if rng.random() < old_share else d) for d in new]
        corrected = [
            # Of a label such as `museum|park`, the first value is kept.
            [replace(t, state={s: v.split("|")[0] for s, v in t.state.items()}) for t in turns]
            for turns in map(turns_of, self.trained_on)
        ]
        return train[: self._most] + corrected * repeats

    def everyday(self, files: int | None) -> list[list[LabelledTurn]]:
        """The written chats in the first few files, or with None in all."""
        return list(map(turns_of, everyday.training_dialogues(files)))[: self._most]

    def tiny_encoder(self, folder: Path) -> str:
        """Save an untrained encoder for a rehearsal, and return its folder."""
        words = sorted({w for turns in self.everyday(1) for w in words_of(text_of(turns))})
        return distributed.from_main(lambda: save_bert(folder / "base", words, positions=512))

    def _corrected(self, name: str) -> list[Dialogue]:
        file = next((self._root / _CORRECTED).glob(f"{name}.jsonl*"), None)
        if file is None:
            raise SystemExit(f"{self._root / _CORRECTED} has no {name}.jsonl.")
        corpus = open_corpus({"validation": file})
        return list(corpus.read("validation"))[: self._most]
