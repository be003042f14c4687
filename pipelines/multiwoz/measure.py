"""Measure a MultiWOZ tracker. Predictions are kept in the output folder, so a run resumes.

python -m pipelines.multiwoz.measure --data-root DATA --output-dir DIR [MEASURE ...]
"""

import argparse
import json
import random
from collections.abc import Callable, Sequence
from functools import cached_property, partial
from pathlib import Path
from typing import Any

import hf_dst
from hf_dst.dialogue import Dialogue
from hf_dst.pipeline import load_pipeline
from hf_dst.scoring import read_predictions, score
from hf_dst.training.invented_values import ValueInventor
from pipelines.multiwoz.inventions import Inventions
from pipelines.multiwoz.places import Places
from pipelines.multiwoz.substitution import with_other_places
from pipelines.multiwoz.turns import dialogue_of, turns_of
from pipelines.predicting import predict_into

DECODINGS: dict[str, dict[str, Any]] = {
    "default": {},
    "greedy": {"num_beams": 1},
    "beams-10": {"num_beams": 10},
    "beams-50": {"num_beams": 50},
}
_REPORTED = ("joint_goal_accuracy", "upper_bound", "expected_calibration_error", "turns")


class Measures:
    def __init__(self, arguments: argparse.Namespace) -> None:
        self._arguments = arguments
        self._pipe = load_pipeline(arguments.model)

    def test(self, decoding: str) -> dict[str, Any]:
        """One set of predictions, made on the 2.4 file's text, against both versions' labels."""
        gold = {version: self._read(f"multiwoz-{version}/test") for version in ("2.4", "2.1")}
        file = self._predict(f"test-{decoding}", gold["2.4"], **DECODINGS[decoding])
        return {version: _scores(labels, file) for version, labels in gold.items()}

    def typed(self) -> dict[str, Any]:
        return self._against_validation("typed", [self._typed[d.id] for d in self._validation])

    def unseen_names(self) -> dict[str, Any]:
        train = [turns_of(d, normalise=True) for d in self._read("multiwoz-2.1/train")]
        places, rng = Places(train), random.Random("unseen names")
        inventions = Inventions(ValueInventor(self._pipe.checkpoint.generator.tokenizer))
        renamed = [
            dialogue_of(
                dialogue.id,
                with_other_places(
                    turns_of(dialogue, normalise=True),
                    places,
                    lambda p: inventions.name(p.domain, rng),
                ),
            )
            for dialogue in self._validation
        ]
        return self._against_validation("unseen-names", renamed)

    @cached_property
    def _typed(self) -> dict[str, Dialogue]:
        return {dialogue.id: dialogue for dialogue in self._read("multiwoz-as-typed/validation")}

    @cached_property
    def _validation(self) -> list[Dialogue]:
        both = [d for d in self._read("multiwoz-2.1/validation") if d.id in self._typed]
        return random.Random(0).sample(both, min(len(both), self._arguments.validation_dialogues))

    def _against_validation(self, name: str, changed: Sequence[Dialogue]) -> dict[str, Any]:
        return {
            key: _scores(dialogues, self._predict(f"{key}-{len(dialogues)}", dialogues))
            for key, dialogues in (("validation", self._validation), (name, changed))
        }

    def _read(self, name: str) -> list[Dialogue]:
        return list(hf_dst.open_corpus(self._arguments.data_root / f"{name}.jsonl.gz").read(None))

    def _predict(self, name: str, dialogues: Sequence[Dialogue], **options: Any) -> Path:
        file = self._arguments.output_dir / f"{name}.jsonl"
        return predict_into(file, lambda: self._pipe, dialogues, **options)


def _scores(gold: Sequence[Dialogue], predictions: Path) -> dict[str, Any]:
    scores = score(gold, read_predictions(predictions))
    interval = scores["intervals"]["joint_goal_accuracy"]
    return {key: scores[key] for key in _REPORTED} | {"interval": interval}


def main() -> None:
    known: dict[str, Callable[[Measures], dict[str, Any]]] = {
        "typed": Measures.typed,
        "unseen-names": Measures.unseen_names,
        **{f"test-{name}": partial(Measures.test, decoding=name) for name in DECODINGS},
    }
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("measures", nargs="*", metavar="MEASURE", help=", ".join(known))
    parser.add_argument("--model", help="default: the bundled tracker")
    parser.add_argument("--data-root", required=True, type=Path)
    parser.add_argument("--output-dir", required=True, type=Path, help="one for each model")
    parser.add_argument("--validation-dialogues", type=int, default=1000)
    arguments = parser.parse_args()
    if unknown := set(arguments.measures) - set(known):
        parser.error(f"unknown measure: {', '.join(unknown)}")
    arguments.output_dir.mkdir(parents=True, exist_ok=True)
    measures = Measures(arguments)
    for name in arguments.measures or known:
        print(json.dumps({name: known[name](measures)}), flush=True)


if __name__ == "__main__":
    main()
