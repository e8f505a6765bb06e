"""Labelled positions, and batches of them."""

from typing import NamedTuple

import torch
from torch import Tensor

from network import PLANES


class Samples(NamedTuple):
    """Positions on one size of board, as `src/encode.rs` describes them."""

    planes: Tensor
    components: Tensor
    plays: Tensor
    passing: Tensor
    ownership: Tensor
    win_rate: Tensor
    lead: Tensor
    offset: Tensor

    def area(self) -> int:
        return self.planes.shape[1] * self.planes.shape[2]

    def at(self, chosen: Tensor | slice) -> "Samples":
        return Samples(*(part[chosen] for part in self))


class Batch(NamedTuple):
    """Inputs, and the teacher's labels. All boards have one size."""

    planes: Tensor
    components: Tensor
    policy: Tensor
    ownership: Tensor
    win_rate: Tensor
    lead: Tensor
    offset: Tensor


def unpack(bits: Tensor, count: int) -> Tensor:
    """A plane for each of the lowest bits, with the channels last in memory."""
    shifts = torch.arange(count, dtype=torch.int32, device=bits.device)
    return (bits[..., None] >> shifts & 1).permute(0, 3, 1, 2)


def batch(samples: Samples, symmetry: int) -> Batch:
    def turn(boards: Tensor) -> Tensor:
        turned = boards.rot90(symmetry % 4, (1, 2))
        return (turned.flip(1) if symmetry >= 4 else turned).contiguous()

    # Each board's components are numbered after those of the boards before it.
    firsts = samples.area() * torch.arange(len(samples.planes), device=samples.planes.device)
    return Batch(
        planes=unpack(turn(samples.planes), PLANES).float(),
        components=(turn(samples.components).flatten(1) + firsts[:, None]).flatten(),
        policy=torch.cat([turn(samples.plays).flatten(1).float(), samples.passing[:, None]], 1),
        ownership=turn(samples.ownership).flatten(1).float(),
        win_rate=samples.win_rate,
        lead=samples.lead,
        offset=samples.offset,
    )
