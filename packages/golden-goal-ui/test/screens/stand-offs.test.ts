import { MemoryStore, press, runPiped, start } from "@ballpark/cli/testing";
import { rateActions } from "@ballpark/golden-goal";
import { expect, it } from "vitest";

/** Plays as `perfect` would against it, until a seed's match comes to a stand-off, and leaves it there. */
async function stalled() {
  for (let seed = 0; ; seed++) {
    const store = new MemoryStore();
    const run = start(`golden-goal --p2 perfect --json --seed ${seed}`, { store, piped: true });
    for (let seen = 0; ; seen = run.json.length) {
      await run.pass(20);
      const line = run.json.at(-1);
      if (line?.winner || run.stderr.includes("offers a draw")) break;
      const position = { ...line, skill: null } as never;
      if (run.json.length > seen && line?.turn === 1) run.type(rateActions(position)[0]!.action);
    }
    if (!run.json.at(-1)?.winner) return { run, store };
  }
}

it("perfect offers a draw in a stand-off, and plain play can take it", async () => {
  const { run } = await stalled();
  expect(run.errors).toEqual(["perfect bot offers a draw. Type draw to agree."]);
  await run.finish("draw");
  expect(run.json.at(-1)).toMatchObject({ winner: "draw", events: [{ ending: "agreement" }] });
});

it("so can the screen", async () => {
  const { run, store } = await stalled();
  await run.finish();
  const screen = start("resume", { store });
  await screen.waitFor("perfect bot offers a draw. To agree: q, then d.");
  await press(screen, "q", "take the draw");
  await press(screen, "d", "A draw, by agreement.");
});

it("a bot says why it turns an offer down, and play goes on", async () => {
  const run = start("golden-goal");
  await run.waitFor("to play");
  await press(run, "q", "offer a draw");
  await press(run, "d", "medium bot plays on: the game has not stalled.");
  await press(run, "8", "dribbles up");
  const plain = await runPiped("golden-goal --json", "draw");
  expect([plain.json.length, plain.stderr]).toEqual([1, expect.stringContaining("plays on")]);
});
