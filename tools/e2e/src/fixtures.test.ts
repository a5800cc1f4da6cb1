// What version 1 wrote must keep its meaning. If one of these fails, mend the code, not the fixture.
import { basename } from "node:path";
import { ballFlies, closeHelp, HELP, statusOf } from "@ballpark/pong-ui/testing/court";
import { expect, it } from "vitest";
import { Home } from "./support/home.ts";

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
