"""Kicks when the goal is open; otherwise gets as near the ball as it can.

    ballpark golden-goal --p2 "exec:python3 bots/golden-goal.py"
"""
import json
import random
import sys


def gap(a: list, b: list) -> int:
    return max(abs(a[0] - b[0]), abs(a[1] - b[1]))


def choose(state: dict, seat: int, legal: list) -> str:
    opponent, goal = (state["p2"], [4, 1]) if seat == 1 else (state["p1"], [0, 1])
    if "kick" in legal and opponent != goal:
        return "kick"
    gaps = {move: gap([int(move[0]), int(move[2])], state["ball"]) for move in legal if move != "kick"}
    least = min(gaps.values())
    return random.choice([move for move in gaps if gaps[move] == least])


for line in sys.stdin:
    message = json.loads(line)
    if message["type"] == "start":
        random.seed(message["seed"])
    elif message["type"] == "act":
        print(choose(message["state"], message["seat"], message["legal"]), flush=True)
