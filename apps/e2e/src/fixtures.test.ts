// What version 1 wrote must keep its meaning. If one of these fails, mend the code, not the fixture.
import { basename } from "node:path";
import { ballFlies, closeHelp, HELP, statusOf } from "@ballpark/pong-screens/testing/court.ts";
import { expect, it } from "vitest";
import { fixture, Home } from "./support/home.ts";

it.each([
  ["golden-goal-plain", "Golden Goal: Player 1 v Player 2, 1-0, 3 steps"],
  ["golden-goal-timed", "Golden Goal: Player 1 v Player 2, 2-1, 10 steps"],
  ["golden-goal-skill", "Golden Goal: medium bot v easy bot, 1-0, 9 steps"],
  ["golden-goal-action-limit", "Golden Goal: perfect bot 1 v perfect bot 2, 0-0, 5 steps"],
  ["golden-goal-coached", "Golden Goal: Player 1 v Player 2, 1-0, 3 steps"],
  ["golden-goal-network", "Golden Goal: Player 1 v Player 2, 1-0, 3 steps"],
  ["pong-network", "Pong: Player 1 v Player 2, 4-11, 2438 steps"],
  ["pong-solo", "Pong: Player 1 v the machine, 6-0, 2270 steps"],
  ["pong-versus", "Pong: Player 1 v medium bot, 0-11, 2162 steps"],
])("verifies %s", (name, summary) => {
  expect(new Home().run(["replay", fixture(name), "--verify"])).toMatchObject({
    status: 0,
    stdout: `OK: ${fixture(name)} is a whole game of ${summary}.\n`,
  });
});

it("finds the same records in the stored data", () => {
  const { stdout, stderr } = Home.fromFixture().run(["scores", "--json"]);
  const records = JSON.parse(stdout, (name, value) =>
    name === "replay" ? basename(value, ".ballpark").slice(-6) : value,
  );
  const [pong, goldenGoal] = ["pong", "golden-goal"].map((game) => ({ game, name: "Player 1" }));
  expect(stderr).toBe("");
  expect(records).toMatchObject({
    highScores: [
      { ...pong, rank: 1, score: 12, width: 60, height: 12, levels: [3], replay: "puy3vr" },
      {
        ...pong,
        rank: 1,
        score: 4,
        category: "80x24, levels 1+2",
        date: "2026-12-25T06:14:33.044Z",
      },
    ],
    results: [
      { ...goldenGoal, opponent: "Player 2", wins: 1, losses: 0, draws: 1, replay: "l8i54z" },
      { ...goldenGoal, opponent: "medium bot", wins: 0, losses: 1, draws: 0, replay: "ivg147" },
      { ...pong, opponent: "hard bot", wins: 0, losses: 1, draws: 0, replay: "wgrx9a" },
    ],
  });
});

it("resumes both unfinished games of the stored data, with its settings", async () => {
  const home = Home.fromFixture();
  const [first = ""] = home.run(["resume", "--json"], "resign").stdout.split("\n");
  expect(JSON.parse(first)).toMatchObject({ p1: [3, 1], p2: [4, 0], turn: 1 });

  const session = home.start(["resume", "--ascii"]);
  await session.waitFor(HELP);
  expect(session.screen.text).toContain("Student number: 12345678");
  expect(statusOf(session)).toMatchObject({ level: 4, seconds: 2 });
  await closeHelp(session);
  await ballFlies(session, 2);
});
