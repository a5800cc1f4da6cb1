"""Learns Golden Goal with a table of action values, and plays by it.

    python3 bots/q_learning.py train policy.npy
    ballpark grade "exec:python3 bots/q_learning.py play policy.npy"
"""
import argparse
import json
import sys

import numpy as np

GAMES = 256
EXPLORATION = 0.9  # The share of random actions. An opponent will look for the positions that are seldom seen.


def position(observations: np.ndarray) -> np.ndarray:
    """Numbers the positions. An observation starts with three zones, each as x / 4 and y / 2."""
    digits = np.rint(observations[..., :6] * ([4, 2] * 3)).astype(int)
    return np.ravel_multi_index(digits.T, [5, 3] * 3)


def train(opponent: str, steps: int, seed: int) -> np.ndarray:
    import ballpark_env  # Registers the environments. Playing needs neither of these.
    import gymnasium

    self_play = opponent == "self"
    setup = {"num_envs": 2 * GAMES, "seat": "both"} if self_play else {"num_envs": GAMES, "opponent": opponent}
    env = gymnasium.make_vec("Ballpark/GoldenGoal-v0", **setup)
    discount = 0.99 if self_play else 0.99**2  # A step against a bot includes its answer.
    random = np.random.default_rng(seed)
    q = np.zeros((15**3, env.single_action_space.n))
    visits = np.zeros_like(q)

    observations, info = env.reset(seed=seed)
    here, legal = position(observations), info["action_mask"] == 1
    while steps > 0:
        explores = random.random((env.num_envs, 1)) < EXPLORATION
        liking = np.where(explores, random.random(legal.shape), q[here])
        actions = np.where(legal, liking, -np.inf).argmax(axis=1)
        acted = legal.any(axis=1)
        observations, rewards, _, truncated, info = env.step(actions)
        there, legal = position(observations), info["action_mask"] == 1

        worth = np.where(legal.any(axis=1), np.where(legal, q[there], -np.inf).max(axis=1), 0)
        if self_play:  # What is good for the seat to act is as bad for the other.
            worth = worth - worth[np.arange(env.num_envs) ^ 1]
        learns = acted & ~truncated
        cells = here[learns], actions[learns]
        visits[cells] += 1
        q[cells] += ((rewards + discount * worth)[learns] - q[cells]) / visits[cells] ** 0.7
        here = there
        steps -= acted.sum()
    env.close()
    return q


def play(q: np.ndarray) -> None:
    for line in sys.stdin:
        message = json.loads(line)
        if message["type"] == "act":
            values = q[position(np.array(message["observation"])), message["actions"]]
            print(message["legal"][values.argmax()], flush=True)


if __name__ == "__main__":
    parser = argparse.ArgumentParser()
    parser.add_argument("task", choices=["train", "play"])
    parser.add_argument("policy", help="the file of the table")
    parser.add_argument("--opponent", default="self", help="a bot, or self (the default)")
    parser.add_argument("--steps", type=int, default=5_000_000, help="how many actions to learn from")
    parser.add_argument("--seed", type=int, default=1)
    args = parser.parse_args()
    if args.task == "play":
        play(np.load(args.policy))
    else:
        table = train(args.opponent, args.steps, args.seed)
        with open(args.policy, "wb") as file:
            np.save(file, table)
