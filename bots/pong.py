"""Keeps the paddle level with a ball that is coming, and otherwise goes back to the middle.

    ballpark pong --versus "exec:python3 bots/pong.py"
"""
import json
import sys


def choose(state: dict, seat: int) -> str:
    ball, court = state["ball"], state["court"]
    paddle = state["right"] if seat == 1 else state["left"]
    is_coming = ball["vx"] > 0 if seat == 1 else ball["vx"] < 0
    target = ball["y"] if is_coming else court["centreY"]
    below = target - (paddle["top"] + court["paddleHeight"] / 2)
    if abs(below) < 0.75:
        return "stay"
    return "down" if below > 0 else "up"


for line in sys.stdin:
    message = json.loads(line)
    if message["type"] == "act":
        print(choose(message["state"], message["seat"]), flush=True)
