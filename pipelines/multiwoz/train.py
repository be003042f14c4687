"""Train the bundled tracker on MultiWOZ 2.1's training set, one resumable stage after another.

python -m pipelines.multiwoz.train --train TRAIN --validation VALIDATION --output-dir DIR
"""

import argparse
from pathlib import Path
from typing import Any

import yaml
from transformers import AutoTokenizer

import hf_dst
from hf_dst.training.invented_values import ValueInventor
from pipelines.multiwoz.inventions import Inventions
from pipelines.multiwoz.material import Material
from pipelines.multiwoz.turns import schema

BASE_MODEL = "google-t5/t5-small"
SETTINGS: dict[str, Any] = {
    "normaliser": "english",
    "lora_rank": 32,
    "substitute_values": False,  # Material does it, with names that read like real ones
    "num_train_epochs": 1,
    "per_device_train_batch_size": 8,
    "gradient_accumulation_steps": 2,
    "warmup_steps": 90,
    "num_beams": 5,
    "logging_steps": 50,
}
# An epoch is about 3,000 steps. A stage ends with a usable tracker, which the next trains on.
STAGES: list[dict[str, Any]] = [
    {
        "history_utterances": 3,
        "fed_state": "gold",
        "fed_state_noise": 0,
        "learning_rate": 1.5e-3,
        "relative_learning_rate": False,
        "seed": 1,
        "max_steps": 2200,
    },
]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--train", required=True, help="MultiWOZ 2.1's training dialogues")
    parser.add_argument("--validation", required=True, help="its validation dialogues")
    parser.add_argument("--output-dir", required=True, type=Path)
    arguments = parser.parse_args()
    material = Material(
        hf_dst.open_corpus(arguments.train).read(None),
        Inventions(ValueInventor(AutoTokenizer.from_pretrained(BASE_MODEL))),
    )
    validation = hf_dst.open_corpus(arguments.validation).read(None)
    data = {"train": material.dialogues(), "validation": list(map(material.repair, validation))}
    arguments.output_dir.mkdir(parents=True, exist_ok=True)
    schema_file = arguments.output_dir / "schema.yaml"
    schema_file.write_text(yaml.safe_dump(schema().model_dump(mode="json")), encoding="utf-8")
    model = BASE_MODEL
    for number, stage in enumerate(STAGES, start=1):
        folder = arguments.output_dir / f"stage-{number}"
        if not (folder / "training.json").exists():
            settings = {"model": model, "schema": schema_file, **SETTINGS, **stage}
            hf_dst.train(data, folder, "update", augment=material.augment, **settings)
        model = str(folder)


if __name__ == "__main__":
    main()
