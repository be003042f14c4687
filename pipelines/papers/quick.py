"""A rehearsal of a script on tiny models. Its figures mean nothing."""

import re
from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path
from typing import Any

from hf_dst import distributed
from hf_dst.dialogue import Dialogue
from pipelines import tiny_models
from pipelines.papers.plan import Cell


class Quick:
    BEAMS = 3

    def __init__(self, folder: Path, dialogues: Iterable[Dialogue]) -> None:
        text = " ".join(m.content for dialogue in dialogues for m in dialogue.messages).lower()
        words = sorted({*re.findall("[a-z]+", text), "none", "not", "mentioned"})

        def save(kind: str) -> str:
            if not (folder / kind / "tokenizer.json").exists():
                getattr(tiny_models, f"save_{kind}")(folder / kind, words)
            return str(folder / kind)

        self._models = distributed.from_main(lambda: {k: save(k) for k in ("t5", "gpt2", "bert")})

    def settings(self, recipe: Mapping[str, Any]) -> dict[str, Any]:
        settings = {
            "model": self._models["gpt2" if "gpt2" in recipe["model"] else "t5"],
            "max_steps": 2,
            "eval_strategy": "no",
            "save_strategy": "no",
            "early_stopping_patience": None,
            "max_validation_dialogues": 1,
            "num_beams": min(recipe["num_beams"], self.BEAMS),
            "tune_decoding": False,
            "disable_tqdm": True,
        }
        if recipe.get("reranker_model"):
            settings |= {"reranker_model": self._models["bert"], "reranker_weight": 0.5}
            settings |= {"reranker_max_steps": 1}
        return settings


def cheapest(tables: Iterable[Sequence[Cell]]) -> list[Cell]:
    """Few trackers that between them give every table a cell, and all the cells that they give."""
    tables = [cells for cells in tables if cells]
    trained: set[object] = set()
    for cells in tables:
        trained.update(min(cells, key=lambda cell: len(set(cell.trainings) - trained)).trainings)
    return [cell for cells in tables for cell in cells if trained.issuperset(cell.trainings)]
