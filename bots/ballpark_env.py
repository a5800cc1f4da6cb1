"""Ballpark's games as Gymnasium environments. Copy this file; docs/training.md is its manual.

    env = gymnasium.make("Ballpark/GoldenGoal-v0", opponent="medium")  # also Pong-v0, PongArcade-v0
    many = gymnasium.make_vec("Ballpark/Plugin-v0", num_envs=256, game="./my-game.mjs")

It starts the command in BALLPARK, or else `ballpark`. Keywords become flags of `ballpark env`.
"""
import json
import os
import shlex
import shutil
import subprocess
import sys
import threading
import weakref
from collections import deque
from contextlib import suppress
from typing import IO, Any

import gymnasium
import numpy as np
from gymnasium.spaces import Box, Discrete
from gymnasium.vector import AutoresetMode, VectorEnv
from gymnasium.vector.utils import batch_space


class BallparkError(RuntimeError):
    """The command is missing, has ended, or has refused something."""


def _command() -> list[str]:
    text = os.environ.get("BALLPARK", "").strip() or "ballpark"
    # A backslash is part of a path on Windows.
    words = [text] if os.path.isfile(text) else shlex.split(text.replace(os.sep, "/"))
    program = shutil.which(words[0])
    if not program:
        raise BallparkError(f"Cannot run {text}. Install Ballpark, or set BALLPARK to its command.")
    return [program, *words[1:]]


def _flag(keyword: str, value: Any) -> str:
    name = keyword.replace("_", "-")
    if isinstance(value, bool):
        return f"--{name}" if value else f"--no-{name}"
    return f"--{name}={value}"


def _forward(stream: IO[bytes], log: deque) -> None:
    with stream:
        for line in stream:
            log.append(line.decode(errors="replace"))
            sys.stderr.write(log[-1])


def _stop(process: subprocess.Popen) -> None:
    with suppress(OSError):
        process.stdin.close()
    process.stdout.close()
    try:
        process.wait(timeout=5)
    except subprocess.TimeoutExpired:
        process.kill()
        process.wait()


class _Connection:
    """A running `ballpark env`. It ends with `close`, or when nothing refers to it."""

    def __init__(self, arguments: list[str]) -> None:
        pipe = subprocess.PIPE
        command = [*_command(), "env", *arguments]
        self._process = process = subprocess.Popen(command, stdin=pipe, stdout=pipe, stderr=pipe)
        self.close = weakref.finalize(self, _stop, process)
        self._log: deque = deque(maxlen=10)
        self._logger = threading.Thread(target=_forward, args=(process.stderr, self._log), daemon=True)
        self._logger.start()

    def ask(self, request: dict | None) -> tuple[dict, bytearray]:
        """The reply's line and its packed bytes. With no request, it reads the greeting."""
        if not self.close.alive:
            raise BallparkError("The environment is closed.")
        try:
            reply, data = self._exchange(request)
        except (OSError, EOFError):
            self.close()
            self._logger.join(timeout=1)
            ending = f"Ballpark has ended with status {self._process.returncode}."
            raise BallparkError(f"{ending} {''.join(self._log)}".strip()) from None
        except BaseException:
            self.close()  # After Ctrl+C, the unread reply would be taken for the next one.
            raise
        if reply.get("fatal"):
            self.close()
        if "error" in reply:
            raise BallparkError(reply["error"])
        return reply, data

    def _exchange(self, request: dict | None) -> tuple[dict, bytearray]:
        if request:
            self._process.stdin.write(json.dumps(request).encode() + b"\n")
            self._process.stdin.flush()
        line = self._process.stdout.readline()
        if not line:
            raise EOFError
        if not line.startswith(b"{"):
            raise BallparkError(f"The command in BALLPARK printed {line[:80]!r}, which is no reply.")
        reply = json.loads(line)
        data = bytearray(reply.get("bytes", 0))
        if self._process.stdout.readinto(data) < len(data):
            raise EOFError
        return reply, data


class BallparkVectorEnv(VectorEnv):
    """Many games in one process. With seat="both", rows 0 and 1 are one game's seats, and so on."""

    metadata = {"autoreset_mode": AutoresetMode.NEXT_STEP}

    def __init__(self, game: str, num_envs: int = 1, **flags: Any) -> None:
        given = [_flag(name, value) for name, value in flags.items() if value is not None]
        self._connection = _Connection([str(game), *given])
        terms, _ = self._connection.ask(None)
        self._games, spare = divmod(num_envs, terms["rowsPerGame"])
        if spare:
            self.close()
            raise ValueError('seat="both" takes two rows a game: use make_vec with an even num_envs.')
        self._real_time = terms["realTime"]
        self.inputs = terms["inputs"]  # For each seat, the names of its actions.
        size, width = terms["observationSize"], len(self.inputs[0])
        self.num_envs = num_envs
        self.single_observation_space = Box(*terms["bounds"] or (-np.inf, np.inf), (size,), np.float32)
        self.single_action_space = Discrete(width)
        self.observation_space = batch_space(self.single_observation_space, num_envs)
        self.action_space = batch_space(self.single_action_space, num_envs)
        self._layout = np.dtype([
            ("observations", "<f4", (num_envs, size)),
            ("rewards", "<f4", (num_envs,)),
            ("finalObservations", "<f4", (num_envs, size)),
            ("masks", "i1", (num_envs, width)),
            ("seats", "u1", (num_envs,)),
            ("terminated", "?", (num_envs,)),
            ("truncated", "?", (num_envs,)),
            ("winners", "u1", (num_envs,)),
        ])
        self._masks = None

    def reset(self, *, seed: int | None = None, options: dict | None = None) -> tuple:
        if options:
            raise ValueError(f"reset takes no options, but got {', '.join(options)}.")
        super().reset(seed=seed)
        request = {"type": "reset", "games": self._games, "packed": True}
        if seed is not None:
            request["seed"] = str(seed)
        observations, *_, info = self._ask(request)
        return observations, info

    def step(self, actions: Any) -> tuple:
        if self._masks is None:
            raise gymnasium.error.ResetNeeded("Call reset before step.")
        actions, width = np.asarray(actions), self.single_action_space.n
        is_whole = actions.dtype.kind in "iu" and actions.shape == (self.num_envs,)
        if not is_whole or actions.min() < 0 or actions.max() >= width:
            raise ValueError(f"Expected {self.num_envs} action(s) from 0 to {width - 1}, not {actions}.")
        acts = self._masks.any(axis=1)
        played = np.where(acts, actions.astype(np.int64), -1)
        if not self._real_time:
            # Many trainers know nothing of masks, and their games must still go on and end.
            wrong = np.flatnonzero(acts & (self._masks[np.arange(self.num_envs), actions] == 0))
            lots = 1 + self.np_random.random((len(wrong), width))
            played[wrong] = (lots * self._masks[wrong]).argmax(axis=1)
        *results, info = self._ask({"type": "step", "actions": played.tolist()})
        info["action"], info["_action"] = played, acts
        return *results, info

    def _ask(self, request: dict) -> tuple:
        _, data = self._connection.ask(request)
        reply = np.frombuffer(data, self._layout)[0]
        terminated, truncated = reply["terminated"], reply["truncated"]
        # Ballpark has already begun the next game, which Gymnasium shows a step later. Until then it waits.
        ended = (terminated | truncated)[:, None]
        observations = np.where(ended, reply["finalObservations"], reply["observations"])
        self._masks = reply["masks"] * ~ended
        info = {"action_mask": self._masks.copy(), "_action_mask": np.ones(self.num_envs, bool)}
        return observations, reply["rewards"].astype(float), terminated, truncated, info

    def close_extras(self, **kwargs: Any) -> None:
        self._connection.close()


class BallparkEnv(gymnasium.Env):
    """One game."""

    def __init__(self, game: str, **flags: Any) -> None:
        self._batch = BallparkVectorEnv(game, 1, **flags)
        self.observation_space = self._batch.single_observation_space
        self.action_space = self._batch.single_action_space
        self.inputs = self._batch.inputs

    def reset(self, *, seed: int | None = None, options: dict | None = None) -> tuple:
        super().reset(seed=seed)
        observations, info = self._batch.reset(seed=seed, options=options)
        return observations[0], {"action_mask": info["action_mask"][0]}

    def step(self, action: int) -> tuple:
        observations, rewards, terminated, truncated, info = self._batch.step([action])
        info = {"action_mask": info["action_mask"][0], "action": int(info["action"][0])}
        return observations[0], float(rewards[0]), bool(terminated[0]), bool(truncated[0]), info

    def close(self) -> None:
        self._batch.close()


for _name, _keywords in {
    "GoldenGoal": {"game": "golden-goal"},
    "Pong": {"game": "pong"},
    "PongArcade": {"game": "pong", "arcade": True},
    "Plugin": {},
}.items():
    gymnasium.register(
        f"Ballpark/{_name}-v0",
        entry_point=f"{__name__}:BallparkEnv",
        vector_entry_point=f"{__name__}:BallparkVectorEnv",
        kwargs=_keywords,
    )
