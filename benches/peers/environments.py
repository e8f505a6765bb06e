"""Steps a second of the Go environments `pgx` and `open_spiel`, on one core.

A step is the work of the training recipe: a random legal move, a legal mask, the observation as
`f32`, and a reset once the game is over. The clock is the process's CPU time.

    pip install pgx open_spiel
    python benches/peers/environments.py
"""

import os
import random
import time
from collections.abc import Callable
from importlib.metadata import version

import jax
import numpy
import pgx
import pyspiel
from open_spiel.python.observation import make_observation
from pgx.experimental import auto_reset

GAMES = 1024
SIDES = (9, 19)


def steps_a_second(step_all: Callable[[], None], seconds: float = 2.0) -> float:
    """Times rounds in which every game makes a step, after one that compiles and warms up."""
    step_all()
    start, rounds = time.process_time(), 0
    while time.process_time() - start < seconds:
        step_all()
        rounds += 1
    return rounds * GAMES / (time.process_time() - start)


def pgx_round(side: int) -> Callable[[], None]:
    """All games in one compiled call, with 17 planes."""
    env = pgx.make(f"go_{side}x{side}")

    def step(state: pgx.State, key: jax.Array) -> tuple[pgx.State, jax.Array, jax.Array]:
        draw, reset, later = jax.random.split(key, 3)
        mask = state.legal_action_mask
        # As in the recipe: the first legal action from a random place on.
        first = jax.random.randint(draw, (), 0, mask.size)
        action = (mask & (jax.numpy.arange(mask.size) >= first)).argmax()
        state = auto_reset(env.step, env.init)(state, action, reset)
        return state, later, state.observation.astype("float32")

    step_all = jax.jit(jax.vmap(step))
    keys = jax.random.split(jax.random.PRNGKey(1), GAMES)
    states = jax.jit(jax.vmap(env.init))(keys)

    def one_round() -> None:
        nonlocal states, keys
        states, keys, planes = step_all(states, keys)
        planes.block_until_ready()

    return one_round


def open_spiel_round(side: int) -> Callable[[], None]:
    """A loop in Python over games in C++, whose observation has 4 planes."""
    game = pyspiel.load_game("go", {"board_size": side})
    observation = make_observation(game)
    states = [game.new_initial_state() for _ in range(GAMES)]
    legal = [state.legal_actions() for state in states]
    planes = numpy.zeros((GAMES, observation.tensor.size), "float32")
    masks = numpy.zeros((GAMES, game.num_distinct_actions()), "bool")
    dice = random.Random(1)

    def one_round() -> None:
        masks.fill(False)
        for index, state in enumerate(states):
            state.apply_action(dice.choice(legal[index]))
            if state.is_terminal():
                state = states[index] = game.new_initial_state()
            legal[index] = state.legal_actions()
            masks[index, legal[index]] = True
            observation.set_from(state, state.current_player())
            planes[index] = observation.tensor

    return one_round


def main() -> None:
    """Prints a line for each environment and size."""
    # JAX starts its threads at its first call, and they inherit this.
    os.sched_setaffinity(0, {min(os.sched_getaffinity(0))})
    for name, make_round in [("pgx", pgx_round), ("open_spiel", open_spiel_round)]:
        for side in SIDES:
            rate = steps_a_second(make_round(side))
            print(f"{name} {version(name)}, {side}x{side}: {rate:,.0f} steps a second")


if __name__ == "__main__":
    main()
