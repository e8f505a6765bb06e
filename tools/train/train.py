"""Trains the network on encoded samples. Run again, it goes on from its checkpoint."""

import argparse
import io
from pathlib import Path

import numpy as np
import torch
from torch import Tensor
from torch.nn import functional

import batches
import weights
from batches import Batch, Samples
from muon import Muon
from network import Network, Outputs

# Sixteen 19x19 boards: the layers' values stay in the processor's cache.
BATCH_POINTS = 16 * 361
MUON_RATE = 0.005
ADAM_RATE = 0.001
WEIGHT_DECAY = 0.02
WARM_UP_STEPS = 100
# The rates hold, and fall to nothing over this last share of the steps.
COOLING = 0.7
# The shards that are only measured on: one of each recipe.
HELD_OUT = 4
CHECKPOINT_STEPS = 500
LOSS_WEIGHTS = {"policy": 1.0, "ownership": 22.0, "win": 0.7, "lead": 0.7}


def cross_entropy(logits: Tensor, chances: Tensor) -> Tensor:
    """Less the labels' own entropy, so that a perfect answer scores 0."""
    entropy = functional.binary_cross_entropy(chances, chances)
    return functional.binary_cross_entropy_with_logits(logits, chances) - entropy


def losses(outputs: Outputs, batch: Batch) -> dict[str, Tensor]:
    side = batch.ownership.shape[1] ** 0.5
    # The teacher's lead beats the sum of its ownership in a close game, but not in a lopsided one.
    by_ownership = batch.ownership.sum(1) + batch.offset
    target = batch.lead.lerp(by_ownership, (batch.lead.abs() / side - 1).clamp(0, 1))
    lead = outputs.lead + batch.offset
    return {
        "policy": functional.kl_div(
            outputs.policy.log_softmax(1), batch.policy, reduction="batchmean"
        ),
        "ownership": cross_entropy(outputs.ownership, ((batch.ownership + 1) / 2).clamp(0, 1)),
        # Every komi is about fair, so the network's own lead is mostly its error, and says nothing
        # of who wins. The spread learns from the teacher's lead instead.
        "win": cross_entropy(batch.lead / outputs.spread, batch.win_rate.clamp(0, 1)),
        "lead": functional.smooth_l1_loss(lead, target) / side,
    }


@torch.no_grad()
def measure(network: Network, samples: Samples) -> str:
    batch = batches.batch(samples[:: 1 + len(samples) * batches.area(samples) // 150_000], 0)
    outputs = network(batch.planes, batch.components)
    agreement = (outputs.policy.argmax(1) == batch.policy.argmax(1)).float().mean()
    error = (outputs.lead + batch.offset - batch.lead).abs().median()
    parts = ", ".join(f"{name} {loss:.4f}" for name, loss in losses(outputs, batch).items())
    return (
        f"{batches.area(samples)} points: same move {agreement:.1%}, lead off {error:.1f}, {parts}"
    )


def write_whole(path: Path, data: bytes) -> None:
    """A kill leaves the old file or the new one."""
    draft = path.with_suffix(".draft")
    draft.write_bytes(data)
    draft.replace(path)


class Trainer:
    def __init__(self) -> None:
        torch.manual_seed(0)
        self.network = Network()
        for parameter in self.network.parameters():
            if parameter.dim() == 4:
                parameter.data = parameter.data.contiguous(memory_format=torch.channels_last)
        self.muon = Muon(p for p in self.network.parameters() if p.dim() == 4)
        rest = [p for p in self.network.parameters() if p.dim() != 4]
        self.adam = torch.optim.AdamW(
            rest, betas=(0.9, 0.99), weight_decay=WEIGHT_DECAY, fused=True
        )
        self.step = 0

    def learn(self, batch: Batch, pace: float) -> None:
        parts = losses(self.network(batch.planes, batch.components), batch)
        total = torch.stack([LOSS_WEIGHTS[name] * loss for name, loss in parts.items()]).sum()
        self.network.zero_grad()
        torch.autograd.backward(total)
        torch.nn.utils.clip_grad_norm_(self.network.parameters(), 1.0, foreach=True)
        self.adam.param_groups[0]["lr"] = pace * ADAM_RATE
        self.adam.step()
        self.muon.step(pace * MUON_RATE, WEIGHT_DECAY)
        self.step += 1

    def save(self, path: Path) -> None:
        state = (self.step, self.network.state_dict(), self.adam.state_dict(), self.muon.momenta)
        buffer = io.BytesIO()
        torch.save(state, buffer)
        write_whole(path, buffer.getvalue())

    def load(self, path: Path) -> None:
        self.step, network, adam, self.muon.momenta = torch.load(path)
        self.network.load_state_dict(network)
        self.adam.load_state_dict(adam)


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
    held_out, sizes = batches.by_size(paths[:HELD_OUT]), batches.by_size(paths[HELD_OUT:])
    print(f"{sum(map(len, sizes))} positions on {len(sizes)} sizes", flush=True)
    trainer = Trainer()
    if flags.checkpoint.exists():
        trainer.load(flags.checkpoint)
    elif flags.start:
        weights.load(trainer.network, flags.start.read_bytes())
    while (step := trainer.step) < flags.steps:
        pace = min((step + 1) / WARM_UP_STEPS, 1.0, (1 - step / flags.steps) / COOLING)
        trainer.learn(batches.draw(sizes, BATCH_POINTS, np.random.default_rng(step)), pace)
        if trainer.step % CHECKPOINT_STEPS == 0 or trainer.step == flags.steps:
            write_whole(flags.weights, weights.to_bytes(trainer.network))
            trainer.save(flags.checkpoint)
        if trainer.step % (4 * CHECKPOINT_STEPS) == 0 or trainer.step == flags.steps:
            for samples in held_out:
                print(f"step {trainer.step}, {measure(trainer.network, samples)}", flush=True)


if __name__ == "__main__":
    main()
