import {
  bothShow,
  KEYS,
  MemoryStore,
  press,
  type Run,
  runPiped,
  SMALL,
  start,
} from "@ballpark/cli/testing";
import { Match, parseReplay } from "@ballpark/core";
import { lineUpShot, playGoldenGoal, SCORES } from "@ballpark/golden-goal-ui/testing";
import { pong } from "@ballpark/pong";
import { closeHelp, HELP, MISSED, meetForPong, playPong } from "@ballpark/pong-ui/testing";
import { expect, it } from "vitest";

const count = ({ platform }: Run, sound: string) =>
  platform.sounds.filter((each) => each === sound).length;

function storeWithSound() {
  const store = new MemoryStore();
  store.settings.text = '{ "sound": true }';
  return store;
}

it("is off until it is turned on in Settings, and is only then written to the file", async () => {
  const run = await playPong(["--lives", "1", ...MISSED]);
  await run.waitFor("Game over");
  await run.pass(100);
  expect(run.platform.sounds).toEqual([]);

  const menu = start("--reduced-motion");
  await menu.waitFor("Quit");
  await press(menu, KEYS.up + KEYS.up + KEYS.enter, /Sound .* off /);
  await press(menu, KEYS.right, /Look .* dark /);
  expect(menu.platform.store.settings.text).not.toContain("sound");
  await press(menu, KEYS.down.repeat(4) + KEYS.right, /Sound .* on /);
  expect(menu.platform.store.settings.text).toContain('"sound": true');
});

it("tells of a solo game's hits, its miss, its end and a new best", async () => {
  const run = await playPong(["--sound", "--lives", "1"], { ...SMALL, seed: "best" });
  await run.waitFor("New best");
  await run.pass(100);
  expect(count(run, "hit")).toBe(Number(/Score (\d+)/.exec(run.screen.text)?.[1]));
  expect(run.platform.sounds.slice(-3)).toEqual(["miss", "lose", "new-best"]);
});

it("is silent about the past of a resumed game, in a replay and in the demo", async () => {
  const store = storeWithSound();
  const first = await playPong(MISSED, { store });
  await first.waitFor(() => count(first, "miss") === 2);
  first.close();
  for (const [call, shows] of [
    ["replay", "Time 00:03"],
    [[], /Left: [1-9]/],
  ] as const) {
    const run = start(call, { store });
    await run.waitFor(shows);
    expect(run.platform.sounds).toEqual([]);
  }
  const resumed = start("resume", { store });
  await resumed.waitFor(HELP);
  await closeHelp(resumed);
  expect(resumed.platform.sounds).toEqual([]);
  await resumed.waitFor("Lives 7");
  await resumed.pass(20);
  expect(count(resumed, "miss")).toBe(1);
});

it("tells each side of a network match of what was confirmed, once", async () => {
  const sides = { ann: { store: storeWithSound() }, bob: { ...SMALL, store: storeWithSound() } };
  const { ann, bob, both, stores } = await meetForPong("--countdown 0", { ...sides, oneWayMs: 80 });
  // Paddles that keep turning make many predictions wrong.
  for (let turn = 0; turn < 40; turn++) {
    for (const side of both) side.send(turn % 2 ? KEYS.up : KEYS.down);
    await ann.pass(250);
  }
  ann.send(KEYS.up);
  bob.send(KEYS.down);
  await bothShow(both, "Game over");
  await ann.pass(100);

  const { config, seed, moves } = parseReplay(stores[0].replays[0]!);
  const match = new Match(pong, config as object, seed);
  const events = moves.flatMap((move) => match.play(move as object).events);
  const hits = events.filter(({ type }) => type === "hit").length;
  const [right, left] = match.state.score;
  const heard = (side: Run) => ["hit", "point", "miss"].map((sound) => count(side, sound));
  expect(hits).toBeGreaterThan(0);
  expect(both.map(heard)).toEqual([
    [hits, right, left],
    [hits, left, right],
  ]);
  expect(both.map(({ platform }) => platform.sounds.at(-1))).toEqual(
    right > left ? ["win", "lose"] : ["lose", "win"],
  );
}, 30_000);

it("tells of an arcade run", async () => {
  const run = start("pong --arcade --sound --seed 1");
  await run.waitFor(HELP);
  await closeHelp(run);
  await run.waitFor(() => count(run, "lose"));
  expect(count(run, "miss")).toBe(3);
}, 30_000);

it.each([
  ["the first goal wins", [], ["kick", "goal", "win"]],
  ["the match is timed", ["--time", "60"], ["kick", "goal"]],
])("sounds a goal as the ball lands, when %s", async (_, args, sounds) => {
  const run = await playGoldenGoal(["--sound", ...SCORES, ...args]);
  await lineUpShot(run);
  await run.pass(200);
  run.send("k");
  await run.pass(550);
  expect(run.platform.sounds).toEqual(["kick"]);
  await run.pass(100);
  expect(run.platform.sounds).toEqual(sounds);
  await run.pass(2000);
  expect(run.platform.sounds).toEqual(sounds);
});

it("has no goal for a kick that is taken back in flight", async () => {
  const run = await playGoldenGoal(["--sound", "--coach", "--time", "60", ...SCORES]);
  await lineUpShot(run);
  run.send("k");
  await run.pass(200);
  run.send("u");
  await run.pass(2000);
  expect(run.platform.sounds).toEqual(["kick"]);
});

it("is silent in plain play", async () => {
  const run = await runPiped("golden-goal --json --sound --p1 random --p2 random --seed 1");
  expect(run.stdout).toContain('"goal"');
  expect(run.platform.sounds).toEqual([]);
});
