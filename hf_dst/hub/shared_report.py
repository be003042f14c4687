"""The part of `training.json` that may be shared: numbers, and names that hf_dst defines."""

from pathlib import Path
from typing import Annotated, Any

from pydantic import BaseModel, Field, field_validator

from hf_dst.checkpoint.file_names import REPORT_FILE
from hf_dst.corpora.named import catalogue
from hf_dst.errors import validating

RECIPES = (
    "break-gpt2",
    "break-t5",
    "cloze",
    "reader",
    "reader-multilingual",
    "sf-break",
    "sf-dst",
    "update",
)
"""The shipped recipes. Any other is named after a user's file, so its name stays private."""
_TEXT_SETTINGS = (
    "domains",
    "engine",
    "exclude_domains",
    "fed_state",
    "kind",
    "loss",
    "lr_scheduler_type",
    "normaliser",
    "optim",
    "state_format",
)
"""The text settings that are shared. Any other may be a path, a run's name or a token."""


class Scores(BaseModel):
    """The validation scores, without their notes, which quote dialogue ids."""

    protocol: Annotated[str, Field(pattern=r"^[\w.-]+$")]
    joint_goal_accuracy: float | None = None
    slot_accuracy: float | None = None
    slot_f1: float | None = None
    upper_bound: float | None = None
    expected_calibration_error: float | None = None
    dialogues: int | None = None
    turns: int | None = None
    intervals: dict[str, tuple[float, float] | None] = {}


class SharedReport(BaseModel):
    """A training report from which validation drops all that may be private."""

    hf_dst_version: str | None = None
    recipe: str | None = None
    data: str | None = None
    settings: dict[str, Any] = {}
    bf16: bool | None = None
    world_size: int | None = None
    zero_stage: int | None = None
    epochs: float | None = None
    train_dialogues: int | None = None
    validation_dialogues: int | None = None
    trained_on_validation: bool = False
    validation: Scores | None = None

    @field_validator("recipe")
    @classmethod
    def _only_shipped(cls, name: str | None) -> str | None:
        return name if name in RECIPES else None

    @field_validator("data")
    @classmethod
    def _only_public(cls, name: str | None) -> str | None:
        return name.lower() if name and name.lower() in catalogue() else None

    @field_validator("settings")
    @classmethod
    def _only_harmless(cls, settings: dict[str, Any]) -> dict[str, Any]:
        return {
            name: value
            for name, value in settings.items()
            if isinstance(value, int | float | None)
            or name.removeprefix("reranker_") in _TEXT_SETTINGS
        }


def read_report(folder: Path) -> SharedReport | None:
    """The shareable part of a folder's `training.json`; None if there is no such file."""
    if not (path := folder / REPORT_FILE).exists():
        return None
    with validating(f"{path} is not a training report: "):
        return SharedReport.model_validate_json(path.read_bytes())
