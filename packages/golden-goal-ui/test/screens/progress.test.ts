import { answer, KEYS, MemoryStore, press, start, tap } from "@ballpark/cli/testing";
import { Match, Recorder } from "@ballpark/core";
import { goldenGoal } from "@ballpark/golden-goal";
import { expect, it } from "vitest";

/** Ann takes one action against a bot, and then one of them resigns. */
function game(bot: string, loser: 1 | 2, tag?: string): string {
  const match = new Match(goldenGoal, {}, "1");
  const lines: string[] = [];
  const players = [
    { name: "Ann", who: "human" },
    { name: bot, who: bot },
  ] as const;
  const recorder = new Recorder(match, (line) => lines.push(line), {
    players,
    started: new Date(0).toISOString(),
  });
  if (tag) recorder.tag(tag);
  match.play({ p1: "2,0" });
  match.play({ call: `resign-${loser}` });
  return lines.join("");
}

async function open(store: MemoryStore, size = {}) {
  const run = start("--ascii", { store, ...size });
  await tap(run, "More: Golden Goal", "Progress");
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

it("has the home screen seat the next bot, even if Enter comes before that is known", async () => {
  const store = new MemoryStore();
  for (let count = 0; count < 300; count++) store.put(game("easy", 1));
  store.put(game("easy", 2));
  const run = start([], { store });
  await run.waitFor("Golden Goal");
  await press(run, KEYS.enter, "medium bot (2)");
  store.put(game("medium", 2));
  await answer(run, "qy", "next: hard");
});

it("is climbed only by wins that count, and plots only unaided games", async () => {
  const store = new MemoryStore();
  store.put(game("easy", 1));
  store.put(game("easy", 2));
  store.put(game("medium", 2, "coached"));
  store.put("not a replay");
  store.progress.text = JSON.stringify({
    format: "ballpark-progress",
    version: 1,
    puzzles: { solved: ["a", "b"], streak: 1, bestStreak: 2 },
  });
  const run = await open(store);
  expect(run.screen.text).toMatch(
    /1 file could not be read.*hard +not played\n.*> medium +next to beat +1 game did not count\n +easy +beaten +won 1, lost 1, drew 0/s,
  );
  expect(run.screen.text).toMatch(
    /100% in your last 2 games.* 2 of \d+ solved #-+ streak 1, best 2/s,
  );

  run.resize(60, 10);
  await run.waitFor(/medium +next.*easy +beaten 1-1.*2 of \d+ solved.*play the medium bot/s);
  await press(run, KEYS.up + KEYS.enter, /hard bot.*to play/s);
});

it("comes back from a game with its result", async () => {
  const run = await open(new MemoryStore());
  await press(run, KEYS.enter, "to play");
  await answer(run, "qr", "resigned");
  await press(run, "q", /easy +next to beat +won 0, lost 1/);
});

it.each([
  [40, 32],
  [80, 18],
  [60, 14],
])("plays the bot that is tapped, at %i x %i", async (width, height) => {
  const run = await open(new MemoryStore(), { page: "touch", height: 70 });
  run.resize(width, height);
  await run.pass(1000);
  expect(run.screen.text).toMatch(/0 of \d+ solved.*streak 0, best 0/s);
  const bots = run.platform.screen.controls;
  expect(bots.map((bot) => bot.height >= 3 && bot.y + bot.height <= height)).toEqual([
    true,
    true,
    true,
    true,
  ]);
  run.click(bots.find(({ label }) => label.startsWith("Play the hard bot"))!);
  await run.waitFor(/hard bot.*to play/s);
});
