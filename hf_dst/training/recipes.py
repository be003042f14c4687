"""Recipes: named sets of settings, which a caller can override one by one."""

from collections.abc import Iterable, Mapping
from dataclasses import Field, dataclass, fields
from pathlib import Path
from typing import Any, TypeVar, get_origin

import yaml
from pydantic import ConfigDict, TypeAdapter, ValidationError

from hf_dst.errors import InputError, describe_invalid, unknown_name
from hf_dst.training.arguments import (
    RerankerTrainingArguments,
    StageArguments,
    TrackerTrainingArguments,
)
from hf_dst.training.reader.arguments import ReaderTrainingArguments
from hf_dst.training.runtime.unsupported_settings import IN_A_RECIPE, refuse, try_out
from hf_dst.training.runtime.uploading import Upload
from hf_dst.training.shipped_configs import configs_folder

_PREFIX = "reranker_"
_PATIENCE = "early_stopping_patience"
_INHERITED = (
    *("seed", "use_cpu", "bf16", "fp16", "disable_tqdm", "report_to", "save_minutes"),
    *("deepspeed", "ddp_backend", "ddp_timeout"),
)
"""Settings that apply to the re-ranker too, unless it has its own."""
_UPLOAD = {field.name: field for field in fields(Upload)}
_FIELDS = _UPLOAD | {
    prefix + field.name: field
    for prefix, kind in (
        ("", ReaderTrainingArguments),
        ("", TrackerTrainingArguments),
        (_PREFIX, RerankerTrainingArguments),
    )
    for field in fields(kind)
    if field.init and field.name != "output_dir" and "hub" not in field.name.split("_")
}
_OF_A_READER = {field.name for field in fields(ReaderTrainingArguments)}
_OF_THE_RUN = {field.name for field in fields(TrackerTrainingArguments)}
_WITH_ANY_MODEL = """schema keep_slots blank_means_empty validation_fraction train_dialogues
    max_validation_dialogues train_fraction domains exclude_domains num_candidates engine"""
_USABLE_BY_A_READER = {*_OF_A_READER, *_WITH_ANY_MODEL.split(), *_UPLOAD} - {
    *("lora_rank", "lora_alpha", "label_smoothing_factor", "hub_as_adapter")
}

Arguments = TypeVar("Arguments", bound=StageArguments)


@dataclass(frozen=True)
class Recipe:
    """A recipe, with the caller's overrides applied.

    Args:
        name: Its file's name, without the suffix.
        settings: The values that were stated, by setting, each converted to its type.
        upload: The Hub settings, which are kept apart so that a token is never stored.
        stages: The names of the stages to run, in order.
    """

    name: str
    settings: dict[str, Any]
    upload: Upload
    stages: tuple[str, ...]

    def generator_arguments(self, folder: Path) -> TrackerTrainingArguments:
        """Build the arguments from the settings without a prefix, to save steps in `folder`.

        The bundled tracker is a reader, so a generator that names it starts from the bundled one.
        """
        own = {k: v for k, v in self.settings.items() if k in _OF_THE_RUN}
        if "generator" in self.stages and own.get("model") == "bundled":
            own["model"] = "bundled" if Path("bundled").is_dir() else "bundled-generator"
        return _build(TrackerTrainingArguments, folder, own)

    def reader_arguments(self, folder: Path) -> ReaderTrainingArguments:
        """Build the arguments of the `reader` stage, to save steps in `folder`."""
        own = {k: v for k, v in self.settings.items() if k in _OF_A_READER}
        return _build(ReaderTrainingArguments, folder, own)

    def reranker_arguments(self, folder: Path) -> RerankerTrainingArguments:
        """Build the arguments from the `reranker_` settings, to save steps in `folder`."""
        shared = {k: v for k, v in self.settings.items() if k in _INHERITED}
        own = {k[len(_PREFIX) :]: v for k, v in self.settings.items() if k.startswith(_PREFIX)}
        return _build(RerankerTrainingArguments, folder, shared | own)


def load_recipe(name: str | Path, overrides: Mapping[str, Any]) -> Recipe:
    """Read a recipe, and check its settings' names and types.

    Args:
        name: A shipped recipe's name or a YAML file. A file with no `stages` has the stage
            `generator`.
        overrides: Settings that replace the recipe's, as values or as the text of flags.

    Returns:
        The recipe.

    Raises:
        InputError: If the recipe cannot be read, or a setting is unknown or invalid.

    Example:
        ```python
        load_recipe("cloze", {"reranker_model": "none"}).stages  # ("generator",)
        ```
    """
    path = _find(str(name))
    try:
        stated = yaml.load(path.read_bytes(), yaml.BaseLoader) or {}
    except (yaml.YAMLError, RecursionError) as error:
        raise InputError(f"Recipe {path}: {error}") from None
    if not isinstance(stated, dict):
        raise InputError(f"Recipe {path}: it must be lines of `setting: value`.")
    given, asked = ({k.replace("-", "_"): v for k, v in d.items()} for d in (stated, overrides))
    listed = given.pop("stages", ["generator"])
    for stage in ("", _PREFIX):
        if f"{stage}num_train_epochs" in asked:  # or the recipe's train_turns would override it
            given.pop(f"{stage}train_turns", None)
    given |= asked
    settings = {key: _typed(key, value) for key, value in given.items()}
    if settings.get(_PATIENCE) and _PATIENCE in asked and "max_validations" not in asked:
        settings.pop("max_validations", None)  # or the recipe's few would never stop the run
    upload = Upload(**{key: settings.pop(key) for key in _UPLOAD if key in settings})
    stages = _stages(path, listed, settings)
    if "reader" in stages and (unused := generator_settings(settings)):
        raise InputError(f"{unused[0]} cannot be set: it is for a recipe with a generator.")
    if "reader" not in stages and (unused := sorted(settings.keys() & _OF_A_READER - _OF_THE_RUN)):
        raise InputError(f"{unused[0]} cannot be set: it is for the recipe reader.")
    return Recipe(path.stem, settings, upload, stages)


def generator_settings(names: Iterable[str]) -> list[str]:
    """Those of these settings that only a recipe with a generator can take."""
    return [name for name in names if name.replace("-", "_") not in _USABLE_BY_A_READER]


def _stages(path: Path, listed: object, settings: Mapping[str, Any]) -> tuple[str, ...]:
    """The listed stages, where `reranker_model` adds the re-ranker's, and `none` removes it."""
    if not isinstance(listed, list) or len(set(map(str, listed))) < len(listed):
        raise InputError(f"Recipe {path}: stages is a list without repeats, such as [generator].")
    if "reranker" in listed and "reranker_model" not in settings:
        raise InputError(f"Recipe {path}: the reranker stage needs a reranker_model.")
    stages = dict.fromkeys([*map(str, listed), "reranker"])
    if not settings.get("reranker_model"):
        del stages["reranker"]
    if not stages:
        raise InputError(f"Recipe {path}: it has no stage to run.")
    return tuple(stages)


def shipped_recipes() -> dict[str, Path]:
    """The files of the recipes that ship with the package, by name."""
    return {path.stem: path for path in sorted(configs_folder().glob("recipes/*.yaml"))}


def _find(name: str) -> Path:
    shipped = shipped_recipes()
    if name in shipped:
        return shipped[name]
    if Path(name).suffix or Path(name).is_file():
        return Path(name)
    raise unknown_name("recipe", name, shipped)


def _typed(name: str, value: object) -> Any:
    """A setting's value, from Python or from the text of a flag or a file."""
    if name not in _FIELDS:
        raise unknown_name("setting", name, _FIELDS)
    field = _FIELDS[name]
    kind: Any = field.type
    adapter: TypeAdapter[Any] = TypeAdapter(
        kind, config=ConfigDict(arbitrary_types_allowed=True, allow_inf_nan=False)
    )
    try:
        return adapter.validate_python(_from_text(field, value))
    except ValidationError as error:
        raise InputError(f"Setting {name} = {value!r}: {describe_invalid(error)}") from None


def _from_text(field: "Field[Any]", value: object) -> object:
    if isinstance(value, Path):
        return str(value)
    if not isinstance(value, str):
        return value
    if get_origin(field.type) is tuple:
        return [part.strip() for part in value.split(",") if part.strip()]
    if value.lower() in ("none", "null"):
        return "none" if field.default == "none" else None
    return value


def _build(kind: type[Arguments], folder: Path, settings: dict[str, Any]) -> Arguments:
    try:
        refuse(settings, IN_A_RECIPE)
        args = kind(output_dir=str(folder), **settings)
        try_out(args)
    except ValueError as error:
        stage = f"In the {_PREFIX} settings: " if kind is RerankerTrainingArguments else ""
        raise InputError(f"{stage}{error}") from None
    return args
