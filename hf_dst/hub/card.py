"""Generating the model card, from public information only."""

import json
import re
from collections.abc import Iterable, Iterator
from pathlib import Path

from huggingface_hub import EvalResult, ModelCardData
from tabulate import tabulate

from hf_dst.atomic import atomic_write
from hf_dst.checkpoint.file_names import (
    CARD_FILE,
    LICENSE_KEY,
    PIPELINE_TAG,
    SHARE_ALIKE,
    has_own_readme,
    signed_card,
)
from hf_dst.config import GENERATIVE, READER, TrackerConfig
from hf_dst.data.slots import Slot
from hf_dst.errors import listed
from hf_dst.hub.shared_report import SharedReport
from hf_dst.hub.stored import StoredCheckpoint, StoredNetwork
from hf_dst.scoring.printing import TITLES

_TASK = "dialogue-state-tracking"
_SHOWN_CHARACTERS = 200
_ROLES = {GENERATIVE: "Generator", READER: "Reader"}
_INHERITED_LICENCE = (
    "Its reader descends from hf_dst's pre-trained one, whose weights are under CC BY-SA 4.0 and "
    "whose card, in the package's `bundled_reader` folder, credits its data."
)
_USAGE = """It reads a conversation and says what the user wants so far, as slots and values.

## Usage

It needs the `hf_dst` package, and no `trust_remote_code`.

```python
import hf_dst  # registers the task
from transformers import pipeline

track = pipeline("dialogue-state-tracking", model="{model}")
track([{{"role": "user", "content": "What the user said"}}])["state"]
```"""


def write_model_card(folder: str | Path) -> None:
    """Write a checkpoint's README.md, unless it has one that the user wrote or edited.

    Args:
        folder: The checkpoint's folder.

    Raises:
        InputError: If the folder holds no tracker.
    """
    if not has_own_readme(folder := Path(folder)):
        card = model_card(StoredCheckpoint.read(folder))
        with atomic_write(folder / CARD_FILE) as draft:  # half a card would look like an edited one
            draft.write_bytes(card)


def model_card(stored: StoredCheckpoint, repo_id: str | None = None) -> bytes:
    """Render a card with a tracker's usage, scores, slots, base models, data and settings.

    Args:
        stored: The checkpoint.
        repo_id: The repository that it is for. None is for a local folder.

    Returns:
        The README's content, with the checksum that marks it as generated.
    """
    report = stored.report or SharedReport()
    title = repo_id.rpartition("/")[2] if repo_id else "Dialogue state tracker"
    base = stored.proposer.base
    kind = stored.config.proposer
    role = _ROLES.get(kind) or f"Proposer {_code(kind)} (call `register_proposer` for it first)"
    is_shared_alike = any(
        network.config.get(LICENSE_KEY) == SHARE_ALIKE for network in stored.networks
    )
    metadata = ModelCardData(
        library_name="transformers",
        license=SHARE_ALIKE if is_shared_alike else None,
        pipeline_tag=PIPELINE_TAG,
        tags=[_TASK, "hf_dst"],
        base_model=base if base and "/" in base and base != repo_id else None,
        model_name=title,
        eval_results=list(_results(report)) or None,
    )
    blocks = [
        f"---\n{metadata.to_yaml()}\n---",
        f"# {_code(title) if repo_id else title}",
        _USAGE.format(model=repo_id or "path/to/this/folder"),
        "## Scores",
        *_scores(report),
        "## Slots",
        _bullets(map(_slot, stored.config.state_schema.slots)) or "Any: pass a `schema`.",
        "## Base models",
        _bullets(map(_network, (role, "Re-ranker"), stored.networks)),
        *([_INHERITED_LICENCE] if is_shared_alike else []),
        "## Data",
        _data(report),
        "## Settings",
        *_settings(stored.config, report),
    ]
    return signed_card("\n\n".join(blocks) + "\n")


def _measured(report: SharedReport) -> dict[str, float]:
    scores = report.validation.model_dump() if report.validation else {}
    return {name: scores[name] for name in TITLES if scores.get(name) is not None}


def _results(report: SharedReport) -> Iterator[EvalResult]:
    for name, value in _measured(report).items():
        assert report.validation is not None
        yield EvalResult(
            task_type=_TASK,
            task_name="Dialogue state tracking",
            dataset_type=report.data or "private",
            dataset_name=report.data or "Private dialogues",
            dataset_split="validation",
            metric_type=name,
            metric_name=TITLES[name],
            metric_value=value,
            metric_config=report.validation.protocol,
        )


def _scores(report: SharedReport) -> list[str]:
    if (scores := report.validation) is None:
        return ["None were recorded."]
    rows = []
    for name, value in _measured(report).items():
        interval = " to ".join(f"{100 * end:.1f}" for end in scores.intervals.get(name) or ())
        rows.append((TITLES[name], f"{100 * value:.1f}", interval))
    size = f" ({scores.turns:,} user turns)" if scores.turns else ""
    return [
        f"Measured at the end of training on the validation dialogues{size}, under protocol "
        f"{_code(scores.protocol)}. Training made its choices on the same dialogues, so expect "
        "less on new ones.",
        tabulate(rows, ("Score", "%", "95% interval"), "github", disable_numparse=True),
    ]


def _slot(slot: Slot) -> str:
    line = _code(slot.name) + (f": {_code(slot.description)}" if slot.description else "")
    return f"{line}, one of {listed(map(_code, slot.values))}" if slot.values else line


def _network(role: str, network: StoredNetwork) -> str:
    if not network.has_model:
        return f"{role}: no model"
    origin = _code(network.base) if network.base else "a model that is not named"
    return f"{role}: {_code(str(network.config['model_type']))}, trained from {origin}"


def _data(report: SharedReport) -> str:
    if report.train_dialogues is None:
        return "Not recorded."
    source = f"the public corpus {_code(report.data)}" if report.data else "private data"
    held_out = report.validation_dialogues
    validated = f", and validated on {held_out:,}" if held_out else ""
    if report.trained_on_validation:
        validated += ", which a last pass trained on too, after the scores were taken"
    return f"Trained on {report.train_dialogues:,} dialogues of {source}{validated}."


def _settings(config: TrackerConfig, report: SharedReport) -> Iterator[str]:
    hidden = {"state_schema", "decoding", "calibration", "reranker", "stores_all_labels"}
    hidden.add("listed_values")  # the card shows declared values only
    tracking = config.model_dump(exclude=hidden)
    run = report.model_dump(include={"hf_dst_version", "recipe", "epochs", "bf16", "world_size"})
    for title, settings in (
        ("Tracking", tracking | config.decoding.model_dump()),
        ("Training", run | {"zero_stage": report.zero_stage} | report.settings),
    ):
        lines = [f"{k}: {json.dumps(v)}" for k, v in settings.items() if v is not None]
        if lines:
            yield f"{title}:"
            yield _bullets(map(_code, lines))


def _bullets(lines: Iterable[str]) -> str:
    """A Markdown list. A table would be unsafe: renderers disagree on how to escape `|`."""
    return "\n".join(f"- {line}" for line in lines)


def _code(text: str) -> str:
    """A code span, within which Markdown sees no markup, link or HTML."""
    text = text if len(text) <= _SHOWN_CHARACTERS else text[:_SHOWN_CHARACTERS] + "…"
    text = "".join(c if c.isprintable() else ascii(c)[1:-1] for c in text) or " "
    fence = "`" * (1 + max(map(len, re.findall("`+", text)), default=0))
    space = " " if "`" in text else ""
    return f"{fence}{space}{text}{space}{fence}"
