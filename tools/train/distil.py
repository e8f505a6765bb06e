"""Trains the network on games that the teacher plays meanwhile. It is meant for a GPU.

Run again, it goes on from its checkpoint.
"""

import argparse
import itertools
import subprocess
import time
from collections.abc import Iterator
from pathlib import Path

import numpy as np
import torch

import batches
from batches import Batch, Samples
from teacher import NUMBERS, Teacher
from trainer import Trainer

# Each of these tables has a turn in every round. The rare ones take turns at the last three.
COMMON = [(19, 19)] * 11 + [(9, 9)] * 4 + [(13, 13)] * 2
RARE = [(side, side) for side in (3, 4, 5, 6, 7, 8, 11, 16)] + [(2, 5), (4, 7), (9, 6), (19, 7)]
RARE_TURNS = 3
# More games than this on a tiny board would keep the other tables waiting.
MOST_GAMES = 3_000
# A table keeps its samples for this many turns, which is longer than any game.
KEPT_TURNS = 600
# So each sample is learnt from twice, on average.
STEPS_PER_TURN = 2
CHECKPOINT_SECONDS = 30


class Table:
    """A program that plays games on one size of board, and the latest samples from them."""

    def __init__(self, command: list[str], size: tuple[int, int], points: int) -> None:
        width, height = size
        self.games = min(points // (width * height), MOST_GAMES)
        self.layout = np.dtype(
            [("planes", "<i4", (height, width)), ("components", "<i2", (height, width))]
            + [("bits", "<i4", (height, width)), ("numbers", "<f4", NUMBERS), ("offset", "<f4")]
        )
        command = [*command, f"{width}x{height}", str(self.games)]
        self.process = subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE)
        self.turns = 0
        self.kept: Samples | None = None

    def label(self, teacher: Teacher, device: torch.device) -> Samples:
        """Has the teacher judge each game. `src/stream.rs` gives the layouts."""
        assert self.process.stdout
        data = self.process.stdout.read(self.games * self.layout.itemsize)
        if len(data) < self.games * self.layout.itemsize:
            raise SystemExit("weiqi-train has stopped")
        questions = np.frombuffer(data, self.layout)
        planes, components, bits, numbers, offset = (
            torch.from_numpy(questions[name].copy()).to(device) for name in self.layout.names or ()
        )
        policy, ownership, win_rate, lead = teacher.judge(bits, numbers)
        self.answers = torch.cat([policy, (lead - offset)[:, None]], 1).cpu().numpy().tobytes()
        plays, passing = policy[:, :-1].reshape(planes.shape).half(), policy[:, -1]
        return Samples(planes, components, plays, passing, ownership.half(), win_rate, lead, offset)

    def play_on(self) -> None:
        assert self.process.stdin
        self.process.stdin.write(self.answers)
        self.process.stdin.flush()

    def keep(self, fresh: Samples) -> None:
        room = KEPT_TURNS * self.games
        self.kept = self.kept or Samples(*(part.new_zeros(room, *part.shape[1:]) for part in fresh))
        first = self.turns % KEPT_TURNS * self.games
        for kept, part in zip(self.kept, fresh, strict=True):
            kept[first : first + self.games] = part
        self.turns += 1

    def draw(self) -> Batch:
        assert self.kept
        count = min(self.turns, KEPT_TURNS) * self.games
        chosen = torch.randint(count, (self.games,), device=self.kept.planes.device)
        return batches.batch(self.kept.at(chosen), int(torch.randint(8, ())))


def turns(tables: list[Table]) -> Iterator[Table]:
    """The tables in rounds, in an order that mixes the sizes."""
    rare, random = itertools.cycle(tables[len(COMMON) :]), np.random.default_rng(0)
    places = random.permutation(len(COMMON) + RARE_TURNS)
    return (tables[at] if at < len(COMMON) else next(rare) for at in itertools.cycle(places))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("weights", type=Path, help="the file to write at each checkpoint")
    parser.add_argument("--checkpoint", type=Path, required=True, help="the file to resume from")
    parser.add_argument("--start", type=Path, help="weights to begin with, in place of random ones")
    parser.add_argument("--player", required=True, help="the program weiqi-train")
    parser.add_argument("--data", required=True, help="the folder of games.tsv and finals.jsonl")
    parser.add_argument("--model", type=Path, required=True, help="the teacher's network")
    parser.add_argument("--minutes", type=float, default=22, help="the length of the whole run")
    parser.add_argument("--boards", type=int, default=512, help="a batch's size, in 19x19 boards")
    flags = parser.parse_args()
    device = torch.device("cuda" if torch.cuda.is_available() else "cpu")
    torch.set_num_threads(1)
    torch.set_float32_matmul_precision("high")

    teacher, trainer = Teacher(flags.model, device), Trainer(device, flags.checkpoint, flags.start)
    command = [flags.player, "stream", "--data", flags.data, "--seed"]
    tables = [
        Table([*command, str(seed)], size, flags.boards * 19 * 19)
        for seed, size in enumerate(COMMON + RARE, 100 * trainer.step)
    ]
    length = 60 * flags.minutes
    saved = time.monotonic()
    began = saved - trainer.progress * length
    unreported: set[Table] = set()
    for table in turns(tables):
        fresh = table.label(teacher, device)
        if table in unreported:
            unreported.remove(table)
            trainer.report(fresh)
        table.keep(fresh)
        trainer.progress = min((time.monotonic() - began) / length, 1)
        for _ in range(STEPS_PER_TURN):
            trainer.learn(table.draw())
        # A GPU is busy with those steps meanwhile.
        table.play_on()
        if trainer.progress == 1 or time.monotonic() > saved + CHECKPOINT_SECONDS:
            trainer.save(flags.weights)
            saved, unreported = time.monotonic(), {tables[COMMON.index(s)] for s in COMMON}
        if trainer.progress == 1:
            print(f"{trainer.step} steps, {sum(t.turns * t.games for t in tables)} new positions")
            return


if __name__ == "__main__":
    main()
