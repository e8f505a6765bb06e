"""Trains the network on encoded shards. Run again, it goes on from its checkpoint."""

import argparse
from collections import defaultdict
from collections.abc import Iterable
from pathlib import Path

import numpy as np
import torch
from numpy.typing import NDArray

import batches
from batches import Batch, Samples
from network import PLANES
from trainer import Trainer

# Sixteen 19x19 boards: the layers' values stay in the processor's cache.
BATCH_POINTS = 16 * 361
# The shards that are only measured on: one of each recipe.
HELD_OUT = 4
CHECKPOINT_STEPS = 500


def read(path: Path) -> NDArray[np.void]:
    """One file, in the layout that `src/encode.rs` gives."""
    data = path.read_bytes()
    width, height, planes = data[:3]
    if planes != PLANES:
        raise ValueError(f"{path} has {planes} planes, not {PLANES}: encode it again")
    shape = (height, width)
    layout = np.dtype(
        [("planes", "<i4", shape), ("components", "<i2", shape), ("plays", "<f4", shape)]
        + [("passing", "<f4"), ("ownership", "<f4", shape)]
        + [("win_rate", "<f4"), ("lead", "<f4"), ("offset", "<f4")]
    )
    return np.frombuffer(data, layout, offset=3)


def by_size(paths: Iterable[Path]) -> list[Samples]:
    """The samples of these files, joined by the size of their boards."""
    sizes: defaultdict[np.dtype[np.void], list[NDArray[np.void]]] = defaultdict(list)
    for records in map(read, paths):
        sizes[records.dtype].append(records)
    return [
        Samples(
            *(torch.tensor(np.concatenate([f[name] for f in files])) for name in Samples._fields)
        )
        for files in sizes.values()
    ]


def draw(sizes: list[Samples], random: np.random.Generator) -> Batch:
    """Boards of one size, under a random symmetry."""
    shares = np.array([samples.planes.numel() for samples in sizes])
    samples = sizes[random.choice(len(sizes), p=shares / shares.sum())]
    chosen = random.integers(len(samples.planes), size=BATCH_POINTS // samples.area())
    return batches.batch(samples.at(torch.from_numpy(chosen)), int(random.integers(8)))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("arrays", type=Path, help="the folder that `encode` wrote")
    parser.add_argument("weights", type=Path, help="the file to write at each checkpoint")
    parser.add_argument("--checkpoint", type=Path, required=True, help="the file to resume from")
    parser.add_argument("--start", type=Path, help="weights to begin with, in place of random ones")
    parser.add_argument("--steps", type=int, default=40_000, help="the length of the whole run")
    parser.add_argument("--threads", type=int, default=1)
    flags = parser.parse_args()
    torch.set_num_threads(flags.threads)
    torch.set_flush_denormal(True)

    paths = sorted(flags.arrays.glob("*.arrays"))
    if len(paths) <= HELD_OUT:
        parser.error(f"{flags.arrays} holds {len(paths)} encoded shards: too few to train on")
    held_out, sizes = by_size(paths[:HELD_OUT]), by_size(paths[HELD_OUT:])
    print(f"{sum(len(s.planes) for s in sizes)} positions on {len(sizes)} sizes", flush=True)
    trainer = Trainer(torch.device("cpu"), flags.checkpoint, flags.start)
    while trainer.step < flags.steps:
        trainer.progress = trainer.step / flags.steps
        trainer.learn(draw(sizes, np.random.default_rng(trainer.step)))
        if trainer.step % CHECKPOINT_STEPS == 0 or trainer.step == flags.steps:
            trainer.save(flags.weights)
        if trainer.step % (4 * CHECKPOINT_STEPS) == 0 or trainer.step == flags.steps:
            for samples in held_out:
                trainer.report(samples)


if __name__ == "__main__":
    main()
