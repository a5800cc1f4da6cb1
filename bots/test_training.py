"""Checks ballpark_env.py and q_learning.py against the built command: npm run check:gym."""
import json
import os
import shlex
import subprocess
import sys
import tempfile
import unittest
import warnings
from pathlib import Path
from unittest.mock import patch

import gymnasium
import numpy as np
from ballpark_env import BallparkError
from gymnasium.utils.env_checker import check_env, data_equivalence

ROOT = Path(__file__).resolve().parent.parent
COMMAND = ["node", str(ROOT / "apps/terminal/dist/ballpark.js")]
GOAL = "Ballpark/GoldenGoal-v0"


def process_of(env):
    return env.unwrapped._connection._process


class Training(unittest.TestCase):
    def setUp(self):
        folder = tempfile.TemporaryDirectory(prefix="with spaces ")
        self.addCleanup(folder.cleanup)
        self.folder = Path(folder.name)
        os.environ.update(BALLPARK=shlex.join(COMMAND), BALLPARK_HOME=folder.name)

    def test_check_env_passes_with_no_warning(self):
        for name in ["GoldenGoal", "Pong", "PongArcade"]:
            with self.subTest(name), warnings.catch_warnings():
                warnings.simplefilter("error")
                check_env(gymnasium.make(f"Ballpark/{name}-v0").unwrapped)

    def test_a_batch_resets_as_gymnasiums_own_does(self):
        ours, theirs = (
            gymnasium.make_vec(GOAL, 1, mode, skill=False, max_actions=12)
            for mode in ["vector_entry_point", "sync"]
        )
        _, info = ours.reset(seed=5)
        theirs.reset(seed=5)
        endings = set()
        for _ in range(300):
            actions = 15 - info["action_mask"][:, ::-1].argmax(axis=1)
            *got, info = ours.step(actions)
            *expected, their_info = theirs.step(actions)
            self.assertTrue(data_equivalence(got, expected, exact=True))
            np.testing.assert_equal(info["action_mask"], their_info["action_mask"])
            endings.add((got[1][0], got[2][0], got[3][0]))
        self.assertEqual(endings, {(0, 0, 0), (1, 1, 0), (-1, 1, 0), (0, 0, 1)})

    def test_only_an_illegal_action_is_replaced_and_by_a_legal_one(self):
        env = gymnasium.make_vec(GOAL, 64, seat="both")
        env.action_space.seed(1)
        _, info = env.reset(seed=1)
        for _ in range(200):
            masks, actions = info["action_mask"], env.action_space.sample()
            _, rewards, *_, info = env.step(actions)
            for mask, action, played in zip(masks, actions, info["action"]):
                self.assertIn(played, [action] if mask[action] else list(np.flatnonzero(mask)) or [-1])
            np.testing.assert_array_equal(rewards[::2], -rewards[1::2])

    def test_a_plug_in_opens_by_its_path(self):
        env = gymnasium.make("Ballpark/Plugin-v0", game=ROOT / "examples/connect-four.mjs", opponent="random")
        env.reset(seed=1)
        self.assertEqual(env.step(3)[0][18], 1)

    def test_a_frame_skip_holds_the_action(self):
        slow, quick = (gymnasium.make("Ballpark/Pong-v0", opponent="hard", frame_skip=n) for n in [1, 4])
        slow.reset(seed=1)
        quick.reset(seed=1)
        for _ in range(100):
            np.testing.assert_equal([slow.step(1) for _ in range(4)][-1][0], quick.step(1)[0])

    def test_the_command_may_be_a_path_with_spaces(self):
        link = self.folder / "ball park"
        link.symlink_to(COMMAND[1])
        with patch.dict(os.environ, BALLPARK=str(link)):
            self.assertEqual(gymnasium.make(GOAL).action_space.n, 16)

    def test_errors_name_their_cause(self):
        for command, cause in [("no-such-ballpark", "Cannot run no-such"), ("echo", "no reply")]:
            with patch.dict(os.environ, BALLPARK=command):
                self.assertRaisesRegex(BallparkError, cause, gymnasium.make, GOAL)
        self.assertRaisesRegex(BallparkError, "nobody", gymnasium.make, GOAL, opponent="nobody")
        self.assertRaisesRegex(BallparkError, "16384", gymnasium.make_vec(GOAL, 20_000).reset)
        self.assertRaisesRegex(ValueError, "even num_envs", gymnasium.make, GOAL, seat="both")
        env = gymnasium.make_vec(GOAL)
        self.assertRaises(gymnasium.error.ResetNeeded, env.step, [0])
        env.reset()
        for actions in [[16], [-1], [1.5], [1, 2]]:
            self.assertRaisesRegex(ValueError, "from 0 to 15", env.step, actions)
        process_of(env).kill()
        self.assertRaisesRegex(BallparkError, "has ended", env.step, [0])
        self.assertRaisesRegex(BallparkError, "closed", env.reset)

    def test_closing_or_dropping_ends_the_process(self):
        envs = [gymnasium.make_vec(GOAL), gymnasium.make_vec(GOAL)]
        processes = list(map(process_of, envs))
        envs[0].close()
        envs.pop()
        self.assertEqual([process.poll() for process in processes], [0, 0])

    def test_the_example_learns(self):
        example, policy = [sys.executable, str(ROOT / "bots/q_learning.py")], str(self.folder / "policy")
        subprocess.run([*example, "train", policy, "--steps=1000000"], check=True)
        bot = f"exec:{shlex.join([*example, 'play', policy])}"
        grade = json.loads(subprocess.check_output([*COMMAND, "grade", bot, "--json"]))
        self.assertLess(grade["exploitability"], 0.2)  # An empty table has 0.85.
