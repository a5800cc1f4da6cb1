import { answer, clickOn, MemoryStore, press, runPiped, start, tap } from "@ballpark/cli/testing";
import { GUARD_MS } from "@ballpark/ui/testing";
import { describe, expect, it } from "vitest";

const modules = {
  "./sum.mjs": {
    game: {
      id: "sum",
      start: () => ({ total: 0, turn: 1 }),
      seats: ({ turn }) => [turn],
      legal: () => ["1", "2", "3"],
      step: ({ total, turn }, { p1, p2 }) => ({
        state: { total: total + Number(p1 ?? p2), turn: 3 - turn },
        events: [],
      }),
      winner: () => null,
    },
    keys: { 1: "1" },
    draw: ({ cells, state }) => cells.text(0, 0, `Total ${state.total}.`),
  },
};
const NAMES = "--name Ann --name2 Bob";

describe("with two people at one screen", () => {
  async function meeting(options = {}) {
    const run = start(`play ./sum.mjs --p2 human ${NAMES}`, { modules, ...options });
    await run.waitFor("Ann to play");
    await run.pass(GUARD_MS);
    return run;
  }

  it("a late key does not move the other, who plays a moment later", async () => {
    const run = await meeting();
    await press(run, "1", "Bob to play");
    await run.pass(GUARD_MS - 100);
    run.send("1\r");
    await run.pass(1000);
    expect(run.screen.text).toContain("Total 1.");
    await press(run, "1", "Total 2.");
  });

  it("a key that is held plays once", async () => {
    const run = await meeting();
    run.send("1");
    await run.pass(500);
    for (let repeat = 0; repeat < 30; repeat++) {
      run.send("1");
      await run.pass(33);
    }
    expect(run.screen.text).toContain("Total 1.");
  });

  it("a second tap does not move the other", async () => {
    const run = await meeting({ page: "touch", width: 40, height: 32 });
    const target = run.platform.screen.controls.find(({ label }) => label === "Play 3");
    await tap(run, "Play 3");
    await run.pass(GUARD_MS - 100);
    run.emit({ type: "press", target });
    await run.pass(1000);
    expect(run.screen.text).toMatch(/Total 3\..*Bob to play: tap one/s);
    await tap(run, "Play 2");
    await run.waitFor("Total 5.");
  });

  it("leaving opens at once, and names who would resign", async () => {
    const run = await meeting({ width: 40, height: 20 });
    await press(run, "1q", "r Bob resigns");
    await press(run, "r", "Ann wins: Bob resigned.");
  });
});

it("tells a resignation from a win, on the card, in the replay, in the list and in plain play", async () => {
  const store = new MemoryStore();
  const run = start(`pong --versus human ${NAMES}`, { store });
  await run.waitFor("Press any key");
  await press(run, "x", /Ann: 1|Bob: 1/);
  const [winner, loser, key] = /Ann: 1/.test(run.screen.text)
    ? ["Ann", "Bob", "2"]
    : ["Bob", "Ann", "1"];
  const verdict = `${winner} wins: ${loser} resigned.`;
  await answer(run, `q${key}`, verdict);
  await start("replay", { store }).waitFor(verdict);
  const plain = await runPiped("pong --plain --name Ann", "resign", { store });
  expect(plain.stdout).toContain("Game over: Ann resigned. Score 0.");
  const menu = start([], { store });
  await clickOn(menu, "Replays");
  await menu.waitFor("Ann resigned with 0 points");
});
