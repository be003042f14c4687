"""Rows of unequal length as tensors."""

from collections.abc import Sequence

import torch


def pad(
    rows: Sequence[Sequence[int]], value: int, *, left: bool = False, multiple: int = 1
) -> torch.Tensor:
    width = -(-max(map(len, rows)) // multiple) * multiple
    fills = ([value] * (width - len(row)) for row in rows)
    pairs = zip(rows, fills, strict=True)
    return torch.tensor([[*fill, *row] if left else [*row, *fill] for row, fill in pairs])


def real_positions(
    rows: Sequence[Sequence[int]], *, left: bool = False, multiple: int = 1
) -> torch.Tensor:
    """The attention mask that goes with `pad`."""
    return pad([[1] * len(row) for row in rows], 0, left=left, multiple=multiple)
