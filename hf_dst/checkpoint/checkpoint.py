"""A tracker's models and settings, in memory and on disk."""

from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any

from transformers import PretrainedConfig

from hf_dst.checkpoint.adapter_base import needed_bases
from hf_dst.checkpoint.bundled import BY_NAME
from hf_dst.checkpoint.file_names import CARD_FILE, REPORT_FILE, SETTINGS_KEY, is_card, is_report
from hf_dst.checkpoint.loading import load_generator, load_network, load_reranker
from hf_dst.checkpoint.location import Location
from hf_dst.checkpoint.network import Network, weights_digest
from hf_dst.checkpoint.pretrained import load_model_config
from hf_dst.checkpoint.privacy import screened_schema, screened_settings
from hf_dst.checkpoint.settings_only import SettingsOnlyConfig
from hf_dst.config import GENERATIVE, TrackerConfig
from hf_dst.data.slots import Schema, Slot
from hf_dst.errors import InputError, MissingBaseError
from hf_dst.saving import replacing


@dataclass(frozen=True)
class Checkpoint:
    """A tracker's settings and loaded models.

    Attributes:
        config: The settings.
        proposer: The proposer's model. None if the proposer is code alone.
        reranker: The re-ranker's model, if there is one.
    """

    config: TrackerConfig
    proposer: Network | None = None
    reranker: Network | None = None
    documents: Mapping[str, bytes] = field(default_factory=dict, repr=False)
    """The report and the model card that it was loaded with, by file name."""

    @property
    def generator(self) -> Network:
        """The proposer's model, for code that works on generators alone."""
        if self.proposer is None or self.config.proposer != GENERATIVE:
            raise InputError(f"This tracker has no generator: it is {self.config.proposer!r}.")
        return self.proposer

    @property
    def networks(self) -> list[Network]:
        """The models that it has: the proposer's, and then the re-ranker's."""
        return [network for network in (self.proposer, self.reranker) if network]

    @classmethod
    def load(cls, source: str | Path | Location, **options: Any) -> "Checkpoint":
        """Load a tracker. It runs no remote code, and reads no pickle.

        Args:
            source: A folder, a Hub id, a bundled tracker's name, or a `Location`.
            **options: For the `from_pretrained` of the proposer's model, such as `dtype`.

        Returns:
            The checkpoint.

        Raises:
            InputError: If it is no tracker, is damaged, or needs a base model that is missing.
        """
        named = locate(source)
        location, model_config = named.pinned(), options.pop("config", None)
        if model_config is None or location.name != named.name:
            model_config = load_model_config(location)
        config = _required_settings(model_config, location.name)  # before any weights are fetched
        load = load_generator if config.proposer == GENERATIVE else load_network
        try:
            proposer = None
            if not isinstance(model_config, SettingsOnlyConfig):
                proposer = load(location, model_config, **options | {"use_safetensors": True})
        except MissingBaseError as error:
            names, cause = error.args
            if config.reranker:  # name its base too, so that the user downloads both at once
                part = replace(location, subfolder=config.reranker.folder)
                names = [*names, *needed_bases(load_model_config(part))]
            raise MissingBaseError(names, cause) from None
        return cls(config, proposer, _reranker(config, location), _documents(location))

    @classmethod
    def around(cls, proposer: Network) -> "Checkpoint":
        """Build the checkpoint that an already loaded model belongs to.

        Args:
            proposer: The proposer's model, whose config holds the tracker's settings.

        Returns:
            The checkpoint. Its re-ranker, if any, is loaded from where the model came from.
        """
        location = Location(str(proposer.model.name_or_path))
        config = _required_settings(proposer.model.config, location.name)
        return cls(config, proposer, _reranker(config, location))

    def with_settings(self, **changes: Any) -> "Checkpoint":
        """A copy that shares the models, with these fields of `config` changed."""
        return replace(self, config=self.config.replace(**changes))

    def screened_for(self, schema: Schema) -> TrackerConfig:
        """The settings for a run that keeps this generator.

        Args:
            schema: The run's schema. Its training values make up for those that screening removes.

        Returns:
            The settings without the private values that an older tracker may hold.
        """
        config = screened_settings(self.config)
        known = (
            Slot(name=slot.name, training_values=slot.training_values) for slot in schema.slots
        )
        return config.replace(state_schema=screened_schema(config.state_schema.extended(known)))

    def save(self, folder: str | Path, as_adapter: bool = False) -> None:
        """Save it. A kill or a full disk leaves the folder's old checkpoint or this one.

        Args:
            folder: Where it goes. Files that belong to no checkpoint stay.
            as_adapter: Save only the LoRA weights. A re-ranker without any is still saved whole.
        """
        for network in self.networks:
            network.check_target(Path(folder), as_adapter)
        with replacing(Path(folder)) as staged:
            self.write(staged, as_adapter)

    def write(self, folder: Path, as_adapter: bool = False) -> None:
        """Write the same files as `save`, but not atomically.

        Args:
            folder: A folder that holds no checkpoint yet.
            as_adapter: Save only the LoRA weights. A re-ranker without any is still saved whole.
        """
        config = self.config
        if self.reranker and config.reranker:
            # Named after its weights, so that old settings can never load a newer re-ranker.
            name = f"reranker-{weights_digest(self.reranker.model)[:12]}"
            config = config.replace(reranker=config.reranker.replace(folder=name))
            self.reranker.write(folder / name, as_adapter and self.reranker.adapter is not None)
        if self.proposer:
            store_settings(self.proposer.model.config, config)
            self.proposer.write(folder, as_adapter)
        else:
            store_settings(bare := SettingsOnlyConfig(), config)
            bare.save_pretrained(folder)
        for name, content in self.documents.items():
            (folder / name).write_bytes(content)


def locate(source: str | Path | Location) -> Location:
    """A source as a `Location`. A bundled tracker's name means it, unless a folder has it."""
    location = source if isinstance(source, Location) else Location(str(source))
    if location.name in BY_NAME and not Path(location.name).is_dir():
        return replace(location, name=BY_NAME[location.name])
    return location


def read_settings(source: str | Path | Location) -> TrackerConfig:
    """A tracker's settings, without loading its weights."""
    location = locate(source).pinned()
    return _required_settings(load_model_config(location), location.name)


def stored_settings(model_config: PretrainedConfig) -> TrackerConfig | None:
    """The tracker's settings in a model's config; None if the model is no tracker."""
    stored = getattr(model_config, SETTINGS_KEY, None)
    return None if stored is None else TrackerConfig.from_stored(stored)


def store_settings(model_config: PretrainedConfig, config: TrackerConfig) -> None:
    """Put the tracker's settings into a model's config, so that they are saved with it."""
    setattr(model_config, SETTINGS_KEY, config.model_dump(mode="json"))


def _reranker(config: TrackerConfig, location: Location) -> Network | None:
    if config.reranker is None:
        return None
    location = replace(location, subfolder=config.reranker.folder)
    return load_reranker(location, config.reranker.kind, use_safetensors=True)


def _documents(location: Location) -> dict[str, bytes]:
    documents = {}
    for name, belongs in ((REPORT_FILE, is_report), (CARD_FILE, is_card)):
        with suppress(OSError):  # tracking needs neither
            if (path := location.find(name)) and belongs(content := path.read_bytes()):
                documents[name] = content
    return documents


def _required_settings(model_config: PretrainedConfig, name: str) -> TrackerConfig:
    if (config := stored_settings(model_config)) is None:
        raise InputError(
            f"{name!r} is not a dialogue state tracker. Train one from it: "
            f"hf-dst train --model {name} --data DATA --output-dir DIR"
        )
    return config
