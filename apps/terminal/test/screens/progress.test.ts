import { expect, it } from "vitest";
import { clickOn, KEYS, MemoryStore, press, start } from "../app/start.ts";

/** Ann kicks whenever she can, and else takes the first legal move, until a game ends as wanted. */
async function play(store: MemoryStore, flags: string, winner: 1 | 2): Promise<void> {
  for (let seed = 0; ; seed++) {
    const scratch = new MemoryStore();
    const run = start(`golden-goal --json ${flags}`, {
      store: scratch,
      piped: true,
      seed: `${seed}`,
    });
    for (let seen = 0; ; ) {
      const last = await run.waitFor(() => run.json.length > seen && run.json.at(-1));
      seen = run.json.length;
      if (last.winner !== null) break;
      const legal = last.legal as string[];
      if (last.turn === 1)
        run.type(winner === 1 && legal.includes("kick") ? "kick" : seen > 1 ? "resign" : legal[0]!);
    }
    await run.finish();
    if (run.json.at(-1)?.winner === winner) return void store.put(scratch.replays[0]!);
  }
}

async function open(store: MemoryStore, size = {}) {
  const run = start("--ascii", { store, ...size });
  await clickOn(run, "Progress");
  await run.waitFor(() => / next/.test(run.screen.text) && !run.screen.find("Reading"));
  return run;
}

it("starts a new player on the easy bot", async () => {
  const run = await open(new MemoryStore());
  expect(run.screen.text).toMatch(
    /0 of 4 beaten.*> easy +next to beat.*Finish a game.*0 of \d+ solved/s,
  );
  await press(run, KEYS.enter, /easy bot.*to play/s);
});

it("is climbed only by wins that count, and plots only unaided games", async () => {
  const store = new MemoryStore();
  await play(store, "--p2 easy", 2);
  await play(store, "--p2 easy", 1);
  await play(store, "--p2 medium --coach", 1);
  store.put("not a replay");
  store.progress.text = JSON.stringify({
    format: "ballpark-progress",
    version: 1,
    puzzles: { solved: ["a", "b"], streak: 1, bestStreak: 2 },
  });
  const run = await open(store);
  expect(run.screen.text).toMatch(
    /1 file could not be read.*> medium +next to beat +not played\n +easy +beaten +won 1, lost 1, drew 0/s,
  );
  expect(run.screen.text).toMatch(/% in your last 2 games.* 2 of \d+ solved #-+ streak 1, best 2/s);

  run.resize(60, 10);
  await run.waitFor(/medium +next.*easy +beaten 1-1.*2 of \d+ solved.*play the medium bot/s);
  await press(run, KEYS.up + KEYS.enter, /hard bot.*to play/s);
});

it("comes back from a game with its result", async () => {
  const run = await open(new MemoryStore());
  await press(run, KEYS.enter, "to play");
  await press(run, "qr", "resigned");
  await press(run, "q", /easy +next to beat +won 0, lost 1/);
});
