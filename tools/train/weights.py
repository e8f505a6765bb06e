"""Writes the weights as `src/ai/network/weights.rs` reads them. Its head gives the format."""

import struct

import numpy as np
from torch import nn

from network import BLOCKS, INNER, PLANES, POOLED, TRUNK, Network

MAGIC = b"weiqinet"
VERSION = 1
WEIGHT_BITS = 12
VALUE_BITS = 8


def checksum(body: bytes) -> int:
    """FNV-1a, in 32 bits."""
    state = 0x811C9DC5
    for byte in body:
        state = (state ^ byte) * 0x01000193 % 2**32
    return state


def to_bytes(network: Network) -> bytes:
    body = b""
    for name, layer in network.named_modules():
        if isinstance(layer, nn.Conv2d | nn.Linear) and layer.bias is not None:
            weights = np.rint(layer.weight.detach().numpy() * 2**WEIGHT_BITS)
            biases = np.rint(layer.bias.detach().numpy() * 2 ** (WEIGHT_BITS + VALUE_BITS))
            if not np.abs(weights).max() < 2**15:
                raise ValueError(f"the weights of {name} do not fit in 16 bits")
            by_output = np.moveaxis(weights, 1, -1)
            body += biases.astype("<i4").tobytes() + by_output.astype("<i2").tobytes()
    shape = bytes([VERSION, PLANES, TRUNK, INNER, POOLED, BLOCKS, WEIGHT_BITS, VALUE_BITS])
    return MAGIC + shape + struct.pack("<I", checksum(body)) + body
