"""Weights stored in 8 bits, so that the bundled reader is small. They are loaded as float32."""

from pathlib import Path

import torch
from safetensors.torch import load_file, save_file

from hf_dst.checkpoint.file_names import CONFIG_FILE, PACKED_FILE, PACKED_KEY, WEIGHTS_FILE
from hf_dst.checkpoint.network import Network

_SCALES = ".scales"
_FEWEST_WEIGHTS = 2**16
"""A smaller tensor is stored exactly, as packing it would save next to nothing."""


def write_packed(network: Network, folder: Path) -> None:
    """Write a model with each large matrix in int8, with one scale for each row.

    Args:
        network: A whole model, with its tokenizer.
        folder: A folder that holds no checkpoint yet.
    """
    setattr(network.model.config, PACKED_KEY, True)
    try:
        network.write(folder)
    finally:
        delattr(network.model.config, PACKED_KEY)
    packed = {}
    for name, weights in load_file(folder / WEIGHTS_FILE).items():
        if weights.ndim == 2 and weights.numel() >= _FEWEST_WEIGHTS:
            scales = weights.abs().amax(dim=1, keepdim=True).clamp(min=1e-12) / 127
            packed[name + _SCALES], weights = scales, (weights / scales).round().to(torch.int8)
        packed[name] = weights
    save_file(packed, folder / PACKED_FILE)
    (folder / PACKED_FILE).chmod((folder / CONFIG_FILE).stat().st_mode)
    (folder / WEIGHTS_FILE).unlink()


def read_packed(file: Path) -> dict[str, torch.Tensor]:
    """The weights that `write_packed` stored, by name."""
    stored = load_file(file)
    return {
        name: weights * stored[name + _SCALES] if name + _SCALES in stored else weights
        for name, weights in stored.items()
        if not name.endswith(_SCALES)
    }
