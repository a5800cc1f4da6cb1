import type { Options, Run } from "@ballpark/cli/testing";
import { clickOn, KEYS, MemoryStore, press, record, runPiped, start } from "@ballpark/cli/testing";
import { parseReplay } from "@ballpark/core";
import { ballOf, closeHelp, HELP } from "@ballpark/pong-ui/testing";
import { ManualTime } from "@ballpark/rng-clock";
import { describe, expect, it, vi } from "vitest";

const DAY_MS = 86_400_000;
/** In ASCII the score is text and the ball a letter, and with the mouse a test can follow that. */
const READABLE = "--ascii --controls mouse";

async function play(flags: string, options?: Options): Promise<Run> {
  const run = start(`pong ${flags}`, options);
  await run.waitFor(HELP);
  await closeHelp(run);
  return run;
}

function numberAfter(run: Run, caption: string): number {
  return Number(new RegExp(`${caption} +(\\d+)`).exec(run.screen.text)?.[1]);
}

function replayOf({ platform }: Run) {
  return parseReplay(platform.store.replays.at(-1) ?? "");
}

async function followUntil(run: Run, isDone: () => unknown): Promise<void> {
  const stop = run.watch(() => run.point(ballOf(run) ?? { x: 0, y: 12 }));
  await run.waitFor(isDone);
  stop();
}

/** Keeps out of the ball's way until the closing card is whole, and gives the score. */
async function lose(run: Run): Promise<number> {
  const stop = run.watch(() => {
    const { x = 0, y = 0 } = ballOf(run) ?? {};
    if (x < 64) run.point({ x, y: y < 12 ? 23 : 0 });
  });
  await run.waitFor(/Rank \d|no rank|day's best/);
  stop();
  return numberAfter(run, "Score");
}

/** Plays until the score is over `points`, and then loses. */
async function playPast(points: number, flags: string, options: Options) {
  const run = await play(`${flags} ${READABLE}`, options);
  await followUntil(run, () => numberAfter(run, "SCORE") > points);
  return { run, score: await lose(run) };
}

it("offers a line to share after a daily run, and after no other", async () => {
  const daily = await play(`--daily ${READABLE}`);
  const score = await lose(daily);
  await daily.pass(1000);
  await press(daily, "s", "Tell a friend");
  expect(daily.screen.text).toMatch(
    new RegExp(`Ballpark Pong arcade \\d{4}-\\d\\d-\\d\\d: ${score} points +\\|`),
  );
  await press(daily, KEYS.enter, "play again");
  const other = await play(`--arcade ${READABLE}`);
  await lose(other);
  expect(other.screen.text).not.toContain("share");
});

describe("a run", { timeout: 60_000 }, () => {
  it("opens from the menu on help, waits there, and then shows the first stage's card", async () => {
    const run = start("--ascii");
    await clickOn(run, "Pong arcade");
    await run.pass(5000);
    expect(run.screen.text).toMatch(/three lives[\s\S]*Press any key/);
    await press(run, "x", "Return the ball 6 times");
    expect(run.screen.text).toMatch(/TIME 1:30[\s\S]*LIVES 3[\s\S]*T H E {3}W A L L/);
  });

  it("offers two pick-ups with the next stage, and gives the one that the paddle goes to", async () => {
    const run = await play(`--arcade --seed 1 ${READABLE}`);
    await followUntil(run, () => run.screen.find("STAGE CLEAR"));
    expect(run.screen.text).toMatch(/Move up: [\s\S]*Beat the robot[\s\S]*Move down: /);
    const does = /Move down: (\w[\w ,]*\w)/.exec(run.screen.text)?.[1];
    run.point({ x: 0, y: 23 });
    await run.waitFor(new RegExp(`[A-Z]+: ${does}`));
  });

  it("is the same in any window and any look, given its seed and its keys", async () => {
    const played = [];
    for (const [width, height, look] of [
      [80, 24, ""],
      [60, 17, "--ascii"],
      [133, 41, "--reduced-motion"],
    ] as const) {
      const run = await play(`--arcade --seed 1 ${look}`, { width, height });
      for (let turn = 0; !run.screen.find("Game over"); turn++) {
        run.send(turn % 2 ? KEYS.up : KEYS.down);
        await run.pass(400);
      }
      const { config, moves, end } = replayOf(run);
      played.push({ config, moves, end });
    }
    expect(played[0]?.end?.score[0]).toBeGreaterThan(0);
    expect(played.slice(1)).toEqual([played[0], played[0]]);
  });

  it("waits in a window that is too small, says why, and counts back in", async () => {
    const run = await play("--arcade --ascii --seed 1");
    await run.waitFor("TIME 1:29");
    run.resize(70, 12);
    await run.waitFor(/needs a window of 40 x 17[\s\S]*This one is 70 x 12/);
    run.send("x");
    await run.pass(20_000);
    run.resize(60, 17);
    await run.waitFor(/TIME 1:29[\s\S]*Paused/);
    await press(run, "p", "TIME 1:28");
  });

  it("is resumed where it was left, and then verifies, replays and exports", async () => {
    const store = new MemoryStore();
    const first = await play(`--arcade ${READABLE}`, { store });
    await followUntil(first, () => first.screen.find("RETURNS 2/6"));
    const left = numberAfter(first, "SCORE");
    first.close();

    const resumed = start(`resume ${READABLE}`, { store, width: 90 });
    await resumed.waitFor(HELP);
    expect(numberAfter(resumed, "SCORE")).toBe(left);
    await closeHelp(resumed);
    const score = await lose(resumed);
    expect(resumed.screen.text).toContain("Rank 1 of 1");
    expect((await runPiped("replay --verify", "", { store })).status).toBe(0);

    const viewer = start("replay --ascii", { store });
    await viewer.waitFor("Return the ball");
    await press(viewer, "\x1b[F", "GAME OVER");
    expect(numberAfter(viewer, "SCORE")).toBe(score);
    await runPiped("replay --ascii --export run.cast", "", { store });
    expect(store.readReplay("run.cast")).toMatch(/^\{"version":2[\s\S]*GAME/);
  });
});

describe("the high scores", { timeout: 60_000 }, () => {
  it("are one table for all windows, with the best to beat on screen and a cheer for passing it", async () => {
    const store = new MemoryStore();
    const first = await playPast(100, "--arcade", { store });
    expect(first.run.screen.text).toMatch(/NEW BEST[\s\S]*Stage 1, The Wall. Best rally [1-9]/);

    const worse = await playPast(0, "--arcade", { store, width: 90 });
    expect(worse.run.screen.text).toContain(`Rank 2 of 2, ${first.score - worse.score} behind`);
    expect(worse.run.screen.text).not.toContain("NEW BEST");

    const run = await play(`--arcade ${READABLE}`, { store, height: 25 });
    await run.waitFor(`BEST ${first.score}`);
    await followUntil(run, () => run.screen.find("NEW BEST"));
    expect(numberAfter(run, "SCORE")).toBeGreaterThan(first.score);
    const best = await lose(run);
    expect(run.screen.text).toMatch(/NEW BEST[\s\S]*Rank 1 of 3/);

    const lines = [best, first.score, worse.score].map(
      (score, index) => `Pong arcade all runs: #${index + 1}, ${score} points by tester`,
    );
    const { stdout } = await runPiped("scores", "", { store });
    expect(stdout.match(/^Pong.*/gm)).toEqual(lines);
    const menu = start("--reduced-motion", { store });
    await clickOn(menu, "Records");
    for (const line of lines) await menu.waitFor(line);
  });

  it.each([
    ["", true],
    ["--reduced-motion", false],
  ])("a new best has fireworks that end, with the flags '%s': %s", async (flag, moves) => {
    const { run } = await playPast(0, `--arcade ${flag}`, {});
    const pictures = record(run, () => run.screen.text);
    await run.pass(7000);
    expect(new Set(pictures).size > 10).toBe(moves);
    const drawn = pictures.length;
    await run.pass(2000);
    expect(pictures).toHaveLength(drawn);
  });

  it("leave out a run with a chosen seed, and say so", async () => {
    const store = new MemoryStore();
    const { run } = await playPast(0, "--arcade --seed 1", { store });
    expect(run.screen.text).toContain("A run with a chosen seed has no rank");
    expect((await runPiped("scores", "", { store })).stdout).toContain("No records yet");
  });
});

describe("the daily run", { timeout: 60_000 }, () => {
  it("has one seed a day for everyone, a best of its own, and a place in the table", async () => {
    const store = new MemoryStore();
    const { run, score } = await playPast(0, "--daily", { store });
    const { seed } = replayOf(run);
    await press(run, "y", `TODAY ${score}`);
    expect((await runPiped("scores", "", { store })).stdout).toContain("daily 2026-01-01");

    const friend = await play("--daily --name Bob");
    await friend.pass(1500);
    expect(replayOf(friend).seed).toBe(seed);

    const time = new ManualTime();
    time.advance(DAY_MS);
    const tomorrow = start("pong --daily --ascii", { store, time });
    await tomorrow.waitFor("the run of 2026-01-02");
    await closeHelp(tomorrow);
    await tomorrow.pass(1500);
    expect(numberAfter(tomorrow, "TODAY")).toBe(0);
    expect(replayOf(tomorrow).seed).not.toBe(seed);
  });

  it("is today's again after midnight, and a day takes one place", async () => {
    const [store, time] = [new MemoryStore(), new ManualTime()];
    const { run, score } = await playPast(0, "--daily", { store, time });
    await press(run, "y", `TODAY ${score}`);
    const midnight = vi.spyOn(run.platform, "date").mockReturnValue(Date.UTC(2026, 0, 2, 0, 1));
    await run.waitFor(`DAILY ${score}`);
    await followUntil(run, () => numberAfter(run, "SCORE") > 0);
    await lose(run);
    expect(run.screen.text).toContain("that day's best");
    expect(run.screen.text).not.toContain("Rank");
    await press(run, "y", /TODAY 0/);
    await run.pass(1500);
    expect(replayOf(run).seed).toBe("daily 20260102");
    midnight.mockRestore();
    expect((await runPiped("scores", "", { store })).stdout.match(/daily \S+/g)).toEqual([
      "daily 2026-01-01",
    ]);
  });
});

describe("bots", { timeout: 60_000 }, () => {
  it("a built-in one plays on screen", async () => {
    const run = await play("--arcade --ascii --p1 hard --seed 1");
    await run.waitFor("RETURNS 2/6");
  });

  it("a module plays on screen, and gets no rank", async () => {
    const run = await play("--arcade --p1 ./up.mjs", { modules: { "./up.mjs": () => "up" } });
    await run.waitFor("A bot's run has no rank");
    expect(replayOf(run).moves).toContainEqual({ p1: "up" });
  });
});

describe("as a game for one", () => {
  it.each([
    ["host pong --arcade", "Pong arcade is played alone"],
    ["host pong --daily", "Pong arcade is played alone"],
    ["host pong-arcade", "Pong arcade is played alone"],
    ["pong --arcade --versus easy", "Pong arcade has no --versus"],
    ["pong --arcade --level 2", "Pong arcade has no --level"],
    ["pong --daily --seed 1", "the daily run has a seed of its own"],
  ])("refuses %s", async (call, cause) => {
    const run = start(call);
    expect([await run.exit(), run.stderr]).toEqual([2, expect.stringContaining(cause)]);
  });
});
