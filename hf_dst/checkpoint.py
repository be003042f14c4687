"""A tracker's models and settings, in memory and on disk."""

from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

from transformers import PretrainedConfig

from hf_dst.config import TrackerConfig
from hf_dst.errors import InputError
from hf_dst.network import (
    Location,
    Network,
    load_classifier,
    load_generator,
    load_model_config,
    weights_digest,
)

SETTINGS_KEY = "dialogue_state_tracker"
"""Where `config.json` holds the tracker's settings, so that they travel with the weights."""
BUNDLED = str(Path(__file__).with_name("bundled"))
"""The folder of the tracker that ships with the package."""


@dataclass(frozen=True)
class Checkpoint:
    config: TrackerConfig
    generator: Network
    reranker: Network | None = None

    @classmethod
    def load(cls, source: str | Path | Location, **options: Any) -> "Checkpoint":
        """`options` go to the generator's `from_pretrained`."""
        location = source if isinstance(source, Location) else Location(str(source))
        model_config = options.pop("config", None) or load_model_config(location)
        _required_settings(model_config, location.name)  # before any weights are fetched
        generator = load_generator(location, model_config, **options | {"use_safetensors": True})
        return cls.around(generator, location)

    @classmethod
    def around(cls, generator: Network, location: Location | None = None) -> "Checkpoint":
        """The checkpoint that a loaded generator belongs to."""
        model = generator.model
        location = location or Location(str(model.name_or_path))
        config = _required_settings(model.config, location.name)
        if config.reranker is None:
            return cls(config, generator)
        location = replace(location, subfolder=config.reranker.folder)
        return cls(config, generator, load_classifier(location, use_safetensors=True))

    def with_settings(self, **changes: Any) -> "Checkpoint":
        return replace(self, config=self.config.replace(**changes))

    def save(self, folder: Path, as_adapter: bool = False) -> None:
        """With `as_adapter`, a re-ranker that has no adapter is still saved whole."""
        config = self.config
        if self.reranker and config.reranker:
            # Named after its weights, so that no generator is ever paired with another's.
            name = f"reranker-{weights_digest(self.reranker.model)[:12]}"
            config = config.replace(reranker=config.reranker.replace(folder=name))
            self.reranker.save(folder / name, as_adapter and self.reranker.adapter is not None)
        store_settings(self.generator.model.config, config)
        self.generator.save(folder, as_adapter)


def stored_settings(model_config: PretrainedConfig) -> TrackerConfig | None:
    stored = getattr(model_config, SETTINGS_KEY, None)
    return None if stored is None else TrackerConfig.from_stored(stored)


def store_settings(model_config: PretrainedConfig, config: TrackerConfig) -> None:
    setattr(model_config, SETTINGS_KEY, config.model_dump(mode="json"))


def _required_settings(model_config: PretrainedConfig, name: str) -> TrackerConfig:
    config = stored_settings(model_config)
    if config is None:
        raise InputError(
            f"{name!r} is not a dialogue state tracker. Train one from it: "
            f"hf-dst train --model {name} --data DATA --output-dir DIR"
        )
    return config
