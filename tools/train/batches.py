"""Reads the encoded samples, and draws batches of them."""

from collections import defaultdict
from collections.abc import Iterable
from pathlib import Path
from typing import NamedTuple

import numpy as np
import torch
from numpy.typing import NDArray
from torch import Tensor

from network import PLANES

# Samples of one size of board.
Samples = NDArray[np.void]


class Batch(NamedTuple):
    """Inputs, and the teacher's labels. All boards have one size."""

    planes: Tensor
    components: Tensor
    policy: Tensor
    ownership: Tensor
    win_rate: Tensor
    lead: Tensor
    offset: Tensor


def read(path: Path) -> Samples:
    """One file, in the layout that `src/encode.rs` gives."""
    data = path.read_bytes()
    width, height, planes = data[:3]
    if planes != PLANES:
        raise ValueError(f"{path} has {planes} planes, not {PLANES}: encode it again")
    shape = (height, width)
    layout = np.dtype(
        [("planes", "<u4", shape), ("components", "<u2", shape), ("plays", "<f4", shape)]
        + [("pass", "<f4"), ("ownership", "<f4", shape)]
        + [("win_rate", "<f4"), ("lead", "<f4"), ("offset", "<f4")]
    )
    return np.frombuffer(data, layout, offset=3)


def by_size(paths: Iterable[Path]) -> list[Samples]:
    """The samples of these files, joined by the size of their boards."""
    parts: defaultdict[np.dtype[np.void], list[Samples]] = defaultdict(list)
    for samples in map(read, paths):
        parts[samples.dtype].append(samples)
    return [np.concatenate(part) for part in parts.values()]


def area(samples: Samples) -> int:
    return int(samples["planes"][0].size)


def draw(sizes: list[Samples], points: int, random: np.random.Generator) -> Batch:
    """About this many points of one size, under a random symmetry."""
    shares = np.array([len(samples) * area(samples) for samples in sizes])
    samples = sizes[random.choice(len(sizes), p=shares / shares.sum())]
    chosen = samples[random.integers(len(samples), size=points // area(samples))]
    return batch(chosen, int(random.integers(8)))


def batch(samples: Samples, symmetry: int) -> Batch:
    def board(name: str, kind: type[np.generic]) -> Tensor:
        turned = np.rot90(samples[name], symmetry % 4, (1, 2))
        return torch.from_numpy((turned[:, ::-1] if symmetry < 4 else turned).astype(kind, "C"))

    def number(name: str) -> Tensor:
        return torch.from_numpy(samples[name].copy())

    bits = board("planes", np.int32)[..., None] >> torch.arange(PLANES, dtype=torch.int32)
    components = board("components", np.int64).flatten(1)
    counts = components.amax(1) + 1
    return Batch(
        planes=(bits & 1).float().permute(0, 3, 1, 2),
        components=(components + (counts.cumsum(0) - counts)[:, None]).flatten(),
        policy=torch.cat([board("plays", np.float32).flatten(1), number("pass")[:, None]], 1),
        ownership=board("ownership", np.float32).flatten(1),
        win_rate=number("win_rate"),
        lead=number("lead"),
        offset=number("offset"),
    )
