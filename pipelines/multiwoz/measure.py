"""Measure a MultiWOZ tracker. Predictions are kept in the output folder, so a run resumes.

python -m pipelines.multiwoz.measure --data-root DATA --output-dir DIR [MEASURE ...]
"""

import argparse
import copy
import random
import time
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from functools import cached_property
from pathlib import Path
from typing import Any, TypeAlias

import torch
import yaml

from hf_dst import distributed
from hf_dst.checkpoint.checkpoint import Checkpoint
from hf_dst.config import Decoding, RerankerConfig
from hf_dst.data.dialogue import Dialogue
from hf_dst.data.prediction import TurnPrediction
from hf_dst.data.slots import Schema
from hf_dst.data.state import first_values
from hf_dst.pipeline import DialogueStateTrackingPipeline, load_pipeline
from hf_dst.scoring import read_predictions, score
from pipelines.common import machine
from pipelines.common.corpora import Corpora
from pipelines.common.predicting import predict_into, tracker_digest
from pipelines.common.script import Rows, make_parser, open_data, output_folder, say_cost
from pipelines.multiwoz.labels import relabelled
from pipelines.multiwoz.sources import Sources
from pipelines.multiwoz.substitution import with_other_known_values
from pipelines.multiwoz.turns import dialogue_of, turns_of
from pipelines.multiwoz.values import Values

Row: TypeAlias = dict[str, Any]

REAL_NAMES = Path(__file__).with_name("real_names.yaml")
_WINDOWS = ((4, 160), (6, 160), (10, 190))  # messages, and their tokens


class Measures:
    """The measurements of one tracker. Each yields rows of scores.

    Args:
        options: The script's flags.
    """

    def __init__(self, options: argparse.Namespace) -> None:
        self._options = options
        self._sources = Sources(options.data_root, options.quick)
        self._pipe = load_pipeline(options.model, distributed.own_device(None))
        self._folder = output_folder(options) / f"predictions-{tracker_digest(self._pipe)}"

    def test(self) -> Iterator[Row]:
        """Score test predictions, made on 2.4's text, against the labels of 2.4 and of 2.1."""
        corpora = Corpora(self._options.data_root, quick=self._options.quick)
        file = self._predict("test", corpora.read("multiwoz-2.4", "test"))
        for labels in ("multiwoz-2.4", "multiwoz-2.1"):
            gold, turns = corpora.read(labels, "test"), list(read_predictions(file))
            yield _scores(labels, gold, turns, "expected_calibration_error")

    def wording(self) -> Iterator[Row]:
        """Score validation dialogues as preprocessed, as typed, and with other cities' names."""
        typed = open_data(self._options.data_root, "multiwoz-as-typed").read("validation")
        said = {dialogue.id: turns_of(dialogue) for dialogue in typed}
        plain = [d for d in self._validation if len(said.get(d.id, ())) == len(d.labels)]
        values, rng = Values(self._sources.multiwoz(None)), random.Random(0)
        names = yaml.load(REAL_NAMES.read_bytes(), yaml.CBaseLoader)

        def as_typed(dialogue: Dialogue) -> Dialogue:
            pairs = zip(said[dialogue.id], turns_of(dialogue), strict=True)
            return dialogue_of(dialogue.id, [replace(a, state=b.state) for a, b in pairs])

        def elsewhere(dialogue: Dialogue) -> Dialogue:
            def draw(group: str) -> str | None:
                return rng.choice(names[group]).removeprefix("the ") if group in names else None

            return dialogue_of(
                dialogue.id, with_other_known_values(turns_of(dialogue), values, draw)
            )

        for name, dialogues in (
            ("preprocessed", plain),
            ("as typed", list(map(as_typed, plain))),
            ("real names", list(map(elsewhere, plain))),
        ):
            yield _scores(name, dialogues, list(read_predictions(self._predict(name, dialogues))))

    def designs(self) -> Iterator[Row]:
        """Score and time other ways to use the same reader, on the held-out dialogues."""
        dialogues = self._sources.held_out
        for name, checkpoint in self._designs():
            pipe = DialogueStateTrackingPipeline(checkpoint)
            list(pipe.predict(dialogues[:1]))  # loads the engines
            start = time.perf_counter()
            turns = list(pipe.predict(dialogues))
            pace = {"ms a turn": 1000 * (time.perf_counter() - start) / len(turns)}
            yield _scores(name, dialogues, turns) | pace

    def labels(self) -> Iterator[Row]:
        """Score 2.1's labels and the model-labelled ones against MultiWOZ 2.4's."""
        new = relabelled(self._sources.original("validation"), "check")
        ids = {d.id for d in new} & {d.id for d in self._sources.trained_on}
        gold = [d for d in self._sources.trained_on if d.id in ids]
        for name, given in (("2.1", self._sources.original("validation")), ("model", new)):
            turns = [
                TurnPrediction(dialogue.id, at, first_values(label or {}))
                for dialogue in given
                for at, label in enumerate(dialogue.labels)
                if dialogue.id in ids
            ]
            yield _scores(name, gold, turns)

    @cached_property
    def _validation(self) -> list[Dialogue]:
        """The held-out dialogues with 2.4's labels, and those with model-labelled ones."""
        relabelled_ones = relabelled(self._sources.original("validation"), "validation")
        return self._sources.held_out + relabelled_ones

    def _designs(self) -> Iterator[tuple[str, Checkpoint]]:
        own = self._pipe.checkpoint
        for messages, tokens in _WINDOWS:
            window = own.with_settings(history_utterances=messages, max_input_tokens=tokens)
            yield f"{messages} messages", window
        assert own.proposer is not None
        reader = replace(own.proposer, model=copy.deepcopy(own.proposer.model))
        reader.model.config.least_domain_probability = 0
        yield "every domain", replace(own, proposer=reader)
        if not self._options.quick:
            yield "a generator's beams", _as_reranker(own)

    def _predict(self, name: str, dialogues: Sequence[Dialogue]) -> Path:
        file = self._folder / f"{name}-{len(dialogues)}.jsonl"
        return predict_into(file, lambda: self._pipe, dialogues)


def _as_reranker(tracker: Checkpoint) -> Checkpoint:
    """The bundled generator, whose beams the tracker's reader ranks on its doubtful turns."""
    generator = Checkpoint.load("bundled-generator")
    decoding = Decoding(num_beams=5, num_candidates=5, certainty=0.95, reranker_weight=0.5)
    # The reader needs its own declarations, and the generator its vocabulary.
    vocabulary = {s.name: s.values + s.training_values for s in generator.config.state_schema.slots}
    slots = (
        slot.model_copy(update={"training_values": vocabulary[slot.name]})
        for slot in map(tracker.config.state_schema.slot, vocabulary)
    )
    config = generator.config.replace(
        state_schema=Schema(slots=tuple(slots)), reranker=RerankerConfig(), decoding=decoding
    )
    return Checkpoint(config, generator.proposer, tracker.proposer)


def _scores(name: str, gold: Sequence[Dialogue], turns: list[TurnPrediction], *more: str) -> Row:
    scores = score(gold, turns)
    reported = {key: scores[key] for key in ("joint_goal_accuracy", "slot_f1", "turns", *more)}
    return {"case": name, **reported, "interval": scores["intervals"]["joint_goal_accuracy"]}


def main(argv: Sequence[str] | None = None) -> None:
    """Take the chosen measurements, and write a table for each."""
    known: dict[str, Callable[[Measures], Iterator[Row]]] = {
        name: getattr(Measures, name) for name in ("labels", "designs", "wording", "test")
    }
    parser = make_parser("pipelines.multiwoz.measure", __doc__)
    parser.add_argument("measures", nargs="*", metavar="MEASURE", help=", ".join(known))
    parser.add_argument("--model", default="bundled")
    options = parser.parse_args(argv)
    if unknown := set(options.measures) - set(known):
        parser.error(f"unknown measure: {', '.join(unknown)}")
    names = options.measures or list(known)
    say_cost(options, 4 * len(names))
    measures = Measures(options)
    for name in names:
        rows = Rows(output_folder(options), name, machine.describe(torch.get_num_threads()))
        for row in known[name](measures):
            rows.add(row)


if __name__ == "__main__":
    main()
