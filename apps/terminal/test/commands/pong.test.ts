import { clickOn, runPiped, start } from "@ballpark/cli/testing";
import { describe, expect, it } from "vitest";

it("simulates bot against bot, the same for the same seed", async () => {
  const simulate = async (seed: string) => {
    const bots = ["--p1", "easy", "--p2", "hard", "--level", "3"];
    const run = start(["simulate", "pong", ...bots, "--games", "5", "--json", "--seed", seed]);
    expect(await run.exit()).toBe(0);
    return JSON.parse(run.stdout);
  };
  const [first, again, other] = await Promise.all(["1", "1", "2"].map(simulate));
  expect(first).toMatchObject({ games: 5, wins: [0, 5], draws: 0, bots: ["easy", "hard"] });
  expect(again).toEqual(first);
  expect(other.length).not.toEqual(first.length);
});

describe("the arcade", () => {
  it("a simulation gives scores, and no count of wins, as there are none", async () => {
    const { stdout } = await runPiped("simulate pong --arcade --p1 easy --games 2 --seed 1");
    expect(stdout).toMatch(/^Pong arcade: 2 games, seed 1\nLength .*\nScore: mean [1-9].*\n$/);
  });

  it("has no tournament", async () => {
    const { status, stderr } = await runPiped("tournament pong --arcade easy hard");
    expect([status, stderr]).toEqual([2, expect.stringContaining("Pong arcade is played alone")]);
  });

  it("is not offered for hosting", async () => {
    expect((await runPiped("host")).stderr).toContain("golden-goal, pong, an added game");
    const menu = start("--reduced-motion");
    await clickOn(menu, "Host a game");
    await menu.waitFor(() => !menu.screen.find("Quit"));
    expect(menu.screen.text.match(/Pong.*?(?= {2})/g)).toEqual(["Pong"]);
  });
});
