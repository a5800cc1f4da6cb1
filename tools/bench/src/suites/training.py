"""Prints the figures of training.ts, by the wall clock. Actions are random, and drawn beforehand."""
import json
import time
from statistics import median

import ballpark_env  # Registers the environments.
import gymnasium

ROUNDS = 5
SECONDS = 1


def steps_a_second(env, games: int) -> float:
    env.action_space.seed(1)
    actions = [env.action_space.sample() for _ in range(100)]
    env.reset(seed=1)
    steps, start = 0, time.perf_counter()
    while time.perf_counter() - start < SECONDS:
        for action in actions:
            _, _, terminated, truncated, _ = env.step(action)
            if games == 1 and (terminated or truncated):
                env.reset()
        steps += games * len(actions)
    return steps / (time.perf_counter() - start)


def figure(name: str, games: int) -> dict:
    ids = [f"Ballpark/{name}-v0", "FrozenLake-v1"]
    envs = [gymnasium.make(id) if games == 1 else gymnasium.make_vec(id, games) for id in ids]
    rounds = [[steps_a_second(env, games) for env in envs] for _ in range(ROUNDS)]
    ours, theirs = map(median, zip(*rounds))
    beside = {"name": "FrozenLake", "value": theirs}
    return {"name": f"{name}, {games} at once", "value": ours, "unit": "steps/s", "beside": beside}


print(json.dumps([figure("GoldenGoal", 256), figure("GoldenGoal", 1), figure("Pong", 256)]))
