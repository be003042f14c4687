"""Which files in a folder are a checkpoint's, and which are the user's. It needs no torch."""

import hashlib
import json
import re
from collections.abc import Callable
from pathlib import Path
from typing import Any

from hf_dst.errors import InputError

CONFIG_FILE = "config.json"
WEIGHTS_FILE = "model.safetensors"
INDEX_FILE = "model.safetensors.index.json"
PACKED_FILE = "model.int8.safetensors"
ADAPTER_FILE = "adapter.safetensors"
REPORT_FILE = "training.json"
CARD_FILE = "README.md"
PEFT_FILE = "adapter_config.json"
"""hf_dst never writes it. If it is there, transformers loads the other weights that it names."""
COMPANION_FILES = (
    "generation_config.json",
    "tokenizer.json",
    "tokenizer_config.json",
    "special_tokens_map.json",
    "added_tokens.json",
    "chat_template.jinja",
)
"""The tokenizer's files and the generation settings, which go with a whole model."""

SETTINGS_KEY = "dialogue_state_tracker"
"""Where `config.json` holds the tracker's settings, so that they travel with the weights."""
ADAPTER_KEY = "dialogue_state_tracker_adapter"
"""Where `config.json` holds the `AdapterConfig` of a model that has an adapter."""
BASE_KEY = "dialogue_state_tracker_base"
"""Where `config.json` names the Hub model that this one was trained from, if that is known."""
LICENSE_KEY = "dialogue_state_tracker_license"
"""Where `config.json` names a licence that binds these weights and all trained from them."""
SHARE_ALIKE = "cc-by-sa-4.0"
PACKED_KEY = "dialogue_state_tracker_packed"
"""Set in `config.json` if the weights are in `PACKED_FILE`; see `packing`."""
SETTINGS_ONLY_TYPE = "hf_dst_settings"
"""The `model_type` in `config.json` if the proposer has no model."""
PIPELINE_TAG = "other"
"""A card's `pipeline_tag`. The Hub lacks our task, and with no tag it infers text generation."""
REMOTE_CODE_KEYS = ("auto_map", "custom_pipelines")
"""The keys with which a config asks transformers to run code from its repository."""

_SHARD = r"model-\d+-of-\d+\.safetensors"
_NAMES = (
    CONFIG_FILE,
    WEIGHTS_FILE,
    PACKED_FILE,
    INDEX_FILE,
    ADAPTER_FILE,
    PEFT_FILE,
    *COMPANION_FILES,
)
_MODEL_FILE = re.compile(
    rf"(reranker-[0-9a-f]{{12}}/)?({'|'.join(map(re.escape, _NAMES))}|{_SHARD})"
)
_SIGNATURE = "\n<!-- hf_dst wrote this card, and renews it unless you edit it. {} -->\n"


def is_model_file(path: str) -> bool:
    """Whether a path within a checkpoint is one that loading reads."""
    return _MODEL_FILE.fullmatch(path) is not None


def weights_files(find: Callable[[str], Path | None]) -> dict[str, Path]:
    """Find a whole model's safetensors files.

    Args:
        find: Gives a file's path from its name, or None if it is missing.

    Returns:
        Paths by file name: the single file, or the index and its shards.

    Raises:
        InputError: If a file is missing, or the index is damaged.
    """
    if single := find(WEIGHTS_FILE):
        return {WEIGHTS_FILE: single}
    if (index := find(INDEX_FILE)) is None:
        raise InputError(f"{WEIGHTS_FILE} is missing, and weights are never read from a pickle.")
    shards = json_object(index.read_bytes()).get("weight_map")
    if not isinstance(shards, dict) or not shards:
        raise InputError(f"{INDEX_FILE} is damaged.")
    files = {INDEX_FILE: index}
    for name in sorted(set(map(str, shards.values()))):
        if not re.fullmatch(_SHARD, name) or (shard := find(name)) is None:
            raise InputError(f"{name!r} is missing or is no safetensors shard.")
        files[name] = shard
    return files


def json_object(content: bytes) -> dict[str, Any]:
    """Parse a JSON object. Any other content gives an empty dict."""
    try:
        parsed = json.loads(content)
    except (ValueError, RecursionError):
        return {}
    return parsed if isinstance(parsed, dict) else {}


def is_report(content: bytes) -> bool:
    """Whether hf_dst wrote this `training.json`. A user's data may have the same name."""
    return "hf_dst_version" in json_object(content)


def is_card(content: bytes) -> bool:
    """Whether a README begins with metadata, as a model card does and private notes do not."""
    return re.match(rb"(\xef\xbb\xbf)?\s*---\r?\n", content) is not None


def signed_card(text: str) -> bytes:
    """A card's text with its checksum appended, so that a later edit can be detected."""
    body = text.encode()
    return body + _SIGNATURE.format(hashlib.sha256(body).hexdigest()[:16]).encode()


def is_generated_card(content: bytes) -> bool:
    """Whether a README is exactly as hf_dst wrote it. Once edited, it counts as the user's."""
    content = content.replace(b"\r\n", b"\n")
    body = content.rpartition(b"\n<!--")[0]
    return signed_card(body.decode(errors="replace")) == content


def has_own_readme(folder: Path) -> bool:
    """Whether the folder has a README that the user wrote or edited."""
    readme = folder / CARD_FILE
    return readme.exists() and not is_generated_card(readme.read_bytes())
