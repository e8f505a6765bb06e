"""The teacher in PyTorch, so that a GPU can run it. It reads version 8 of KataGo's model files."""

import gzip
import io
import math
from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple

import numpy as np
import torch
from torch import Tensor
from torch.nn import functional

from batches import unpack

VERSION = "8"
# The planes and numbers that `src/teacher_inputs.rs` gives. The legal plays follow the planes.
PLANES = 22
NUMBERS = 19
# Among the outputs for the score: which is the lead, and the points for each unit of it.
LEAD = 2
LEAD_SCALE = 20

Layer = Callable[[Tensor], Tensor]


class Labels(NamedTuple):
    """The teacher's judgement, for the colour to move."""

    policy: Tensor  # The chance of each play, then of a pass.
    ownership: Tensor
    win_rate: Tensor
    lead: Tensor


def pool(planes: Tensor, is_for_value: bool = False) -> Tensor:
    """Three numbers for each channel, which also tell the size of the board."""
    mean = planes.mean((2, 3))
    size = (math.sqrt(planes.shape[2] * planes.shape[3]) - 14) / 10
    last = mean * (size * size - 0.1) if is_for_value else planes.amax((2, 3))
    return torch.cat([mean, mean * size, last], 1)


class ModelFile:
    """Lines of text with arrays between them. Each method reads the next layer."""

    def __init__(self, path: Path, device: torch.device) -> None:
        self.rest = io.BytesIO(gzip.decompress(path.read_bytes()))
        self.device = device
        self.kind = torch.float16 if device.type == "cuda" else torch.float32

    def words(self, count: int) -> list[str]:
        return [self.rest.readline().decode().strip() for _ in range(count)]

    def sizes(self, count: int) -> list[int]:
        """The numbers that follow a layer's name."""
        return [int(word) for word in self.words(count + 1)[1:]]

    def array(self, *shape: int) -> Tensor:
        if self.rest.read(5) != b"@BIN@":
            raise ValueError("the teacher's file is damaged, or is not a .bin.gz model")
        numbers = np.frombuffer(self.rest.read(4 * math.prod(shape)), "<f4")
        self.rest.readline()
        return torch.tensor(numbers, device=self.device).view(shape)

    def convolution(self) -> Layer:
        weights = self.array(*self.sizes(6)[:4]).permute(3, 2, 0, 1)
        weights = weights.to(self.kind).contiguous(memory_format=torch.channels_last)
        return lambda planes: functional.conv2d(planes, weights, padding=weights.shape[2] // 2)

    def matrix(self) -> Layer:
        weights = self.array(*self.sizes(2)).to(self.kind)
        return lambda numbers: numbers @ weights

    def affine(self) -> Layer:
        matrix, biases = self.matrix(), self.array(*self.sizes(1))
        return lambda numbers: matrix(numbers.to(self.kind)) + biases

    def activation(self) -> Layer:
        """A batch normalisation, and the rectifier that follows each."""
        _, count, epsilon, has_scale, has_bias = self.words(5)
        mean, variance = self.array(int(count)), self.array(int(count))
        scale = (self.array(int(count)) if has_scale == "1" else 1) / (
            variance + float(epsilon)
        ).sqrt()
        shift = (self.array(int(count)) if has_bias == "1" else 0) - mean * scale
        self.words(1)
        scale, shift = (numbers.to(self.kind)[:, None, None] for numbers in (scale, shift))
        return lambda planes: torch.addcmul(shift, planes, scale).relu_()

    def block(self) -> Layer:
        kind, _ = self.words(2)
        enter, first = self.activation(), self.convolution()
        if kind == "gpool_block":
            side, gate, spread = self.convolution(), self.activation(), self.matrix()
        middle, second = self.activation(), self.convolution()

        def block(trunk: Tensor) -> Tensor:
            entered = enter(trunk)
            inner = first(entered)
            if kind == "gpool_block":
                inner += spread(pool(gate(side(entered))))[:, :, None, None]
            return second(middle(inner)).add_(trunk)

        return block

    def policy_head(self) -> Layer:
        self.words(1)
        first, side, gate = self.convolution(), self.convolution(), self.activation()
        spread, middle = self.matrix(), self.activation()
        plays, passing = self.convolution(), self.matrix()

        def head(trunk: Tensor) -> Tensor:
            pooled = pool(gate(side(trunk)))
            inner = middle(first(trunk) + spread(pooled)[:, :, None, None])
            return torch.cat([plays(inner).flatten(1), passing(pooled)], 1).float()

        return head


class Teacher:
    def __init__(self, path: Path, device: torch.device) -> None:
        file = ModelFile(path, device)
        if file.words(4)[1:] != [VERSION, str(PLANES), str(NUMBERS)]:
            raise ValueError(f"{path} is not a model of version {VERSION}")
        blocks = file.sizes(6)[0]
        self.kind = file.kind
        self.stem, self.numbers = file.convolution(), file.matrix()
        self.trunk = [file.block() for _ in range(blocks)] + [file.activation()]
        self.policy = file.policy_head()
        file.words(1)
        self.value, self.value_gate = file.convolution(), file.activation()
        self.hidden = file.affine()
        file.words(1)
        self.results, self.score, self.ownership = file.affine(), file.affine(), file.convolution()

    def judge(self, bits: Tensor, numbers: Tensor) -> Labels:
        trunk = self.stem(unpack(bits, PLANES).to(self.kind))
        trunk += self.numbers(numbers.to(self.kind))[:, :, None, None]
        for layer in self.trunk:
            trunk = layer(trunk)
        is_illegal = functional.pad(bits.flatten(1) >> PLANES == 0, (0, 1))
        value = self.value_gate(self.value(trunk))
        hidden = self.hidden(pool(value, is_for_value=True)).relu_()
        win, _, no_result = self.results(hidden).softmax(1).unbind(1)
        return Labels(
            policy=self.policy(trunk).masked_fill_(is_illegal, -math.inf).softmax(1),
            ownership=self.ownership(value)[:, 0].float().tanh(),
            win_rate=win + no_result / 2,
            lead=LEAD_SCALE * self.score(hidden)[:, LEAD],
        )
