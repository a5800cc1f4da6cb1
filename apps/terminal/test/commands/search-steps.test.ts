import { runPiped } from "@ballpark/cli/testing";
import { parseReplay } from "@ballpark/core";
import { expect, it } from "vitest";

function endless(fields = {}) {
  const counted = { steps: 0 };
  const game = {
    id: "endless",
    start: () => ({ n: 0 }),
    seats: ({ n }) => [1 + (n % 2)],
    legal: () => ["a", "b"],
    step({ n }) {
      counted.steps++;
      return { state: { n: n + 1 }, events: [] };
    },
    winner: () => null,
  };
  return { counted, modules: { "endless.mjs": { game, draw() {}, ...fields } } };
}

it("takes as many steps as it is told to", async () => {
  const stepsOf = async (bot) => {
    const { counted, modules } = endless();
    await runPiped(`play endless.mjs --p2 ${bot}`, "a\n", { modules });
    return counted.steps;
  };
  expect((await stepsOf("search:900")) - (await stepsOf("search:500"))).toBeCloseTo(400, -2);
});

it("is search itself, with its usual steps", async () => {
  const played = async (bot) =>
    (await runPiped(`simulate golden-goal --p1 ${bot} --p2 easy --games 2 --seed 1 --json`)).stdout;
  expect((await played("search:20000")).replace(":20000", "")).toBe(await played("search"));
});

it("keeps its seat in a game that is resumed", async () => {
  const { platform } = await runPiped("golden-goal --p2 search:50 --seed 1", "up\n");
  const { store } = platform;
  expect((await runPiped("resume", "", { store })).status).toBe(0);
  expect(store.replays.map((text) => parseReplay(text).players[1].who)).toEqual(["search:50"]);
});

it.each(["", "0", "-5", "1.5", "1e3", "many", "1000001"])("refuses search:%s", async (steps) => {
  const { status, stderr } = await runPiped(`tournament golden-goal easy search:${steps}`);
  expect([status, stderr]).toEqual([2, expect.stringContaining(`1 to 1000000, not '${steps}'`)]);
});

it("is refused where the search is the game's own", async () => {
  const { modules } = endless({ bots: { search: () => "a" } });
  const { stderr } = await runPiped("play endless.mjs --p2 search:5", "", { modules });
  expect(stderr).toContain("has a search bot of its own");
});
