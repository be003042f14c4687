"""A checkpoint folder's settings and report, read without loading a model."""

from dataclasses import dataclass
from pathlib import Path
from typing import Any

from huggingface_hub.errors import HFValidationError
from huggingface_hub.utils import validate_repo_id  # type: ignore[attr-defined]

from hf_dst.checkpoint.file_names import (
    ADAPTER_KEY,
    BASE_KEY,
    CONFIG_FILE,
    PACKED_KEY,
    SETTINGS_KEY,
    SETTINGS_ONLY_TYPE,
    json_object,
)
from hf_dst.checkpoint.privacy import screened_settings
from hf_dst.config import TrackerConfig
from hf_dst.errors import InputError
from hf_dst.hub.shared_report import SharedReport, read_report
from hf_dst.saving import current_folder


@dataclass(frozen=True)
class StoredNetwork:
    """A model's folder, and the content of its `config.json`."""

    folder: Path
    config: dict[str, Any]

    @classmethod
    def read(cls, folder: Path) -> "StoredNetwork":
        """Read a folder's config, or raise `InputError` if it is missing or damaged."""
        path = folder / CONFIG_FILE
        if not path.is_file():
            raise InputError(f"{folder} holds no model: it has no {CONFIG_FILE}.")
        config = json_object(path.read_bytes())
        if "model_type" not in config or not isinstance(config.get(ADAPTER_KEY, {}), dict):
            raise InputError(f"{path} is damaged, or is not a model's.")
        return cls(folder, config)

    @property
    def adapter(self) -> dict[str, Any]:
        """The adapter's settings; empty if there is no adapter."""
        return dict(self.config.get(ADAPTER_KEY, {}))

    @property
    def has_model(self) -> bool:
        """False for a proposer that is code alone: its `config.json` holds only the settings."""
        return bool(self.config["model_type"] != SETTINGS_ONLY_TYPE)

    @property
    def is_whole(self) -> bool:
        """Whether the usual file has its weights: it is no bare adapter, nor in 8 bits."""
        return bool(self.adapter.get("merged", True)) and not self.config.get(PACKED_KEY)

    @property
    def base(self) -> str | None:
        """The Hub model that it descends from; never a local path."""
        names = self.adapter.get("base_model"), self.config.get(BASE_KEY)
        return next(filter(is_hub_id, names), None)


@dataclass(frozen=True)
class StoredCheckpoint:
    """A checkpoint on disk.

    Attributes:
        config: The settings, without the private values that an older checkpoint may hold.
        proposer: The root folder, with the proposer's model if it has one.
        reranker: The re-ranker's folder, if there is one.
        report: The shareable part of the training report, if there is one.
    """

    config: TrackerConfig
    proposer: StoredNetwork
    reranker: StoredNetwork | None
    report: SharedReport | None

    @classmethod
    def read(cls, folder: Path) -> "StoredCheckpoint":
        """Read a checkpoint's folder, or raise `InputError` if it holds no tracker."""
        proposer = StoredNetwork.read(current_folder(folder))
        if SETTINGS_KEY not in proposer.config:
            raise InputError(f"{folder} is not a dialogue state tracker.")
        config = screened_settings(TrackerConfig.from_stored(proposer.config[SETTINGS_KEY]))
        reranker = None
        if config.reranker:
            reranker = StoredNetwork.read(proposer.folder / config.reranker.folder)
        return cls(config, proposer, reranker, read_report(proposer.folder))

    @property
    def networks(self) -> list[StoredNetwork]:
        """The proposer's folder, and then the re-ranker's if there is one."""
        return [self.proposer, *filter(None, [self.reranker])]


def is_hub_id(name: Any) -> bool:
    """Whether a name is a valid Hub id. A local model's absolute path never is."""
    try:
        validate_repo_id(name)
    except HFValidationError:
        return False
    return isinstance(name, str)
