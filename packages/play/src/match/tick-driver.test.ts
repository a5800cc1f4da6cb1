import type { Time } from "@ballpark/rng-clock";
import { expect, it } from "vitest";
import { botPlaying, counting, localMatch, onlineMatch, PERSON } from "../../test/matches.ts";
import type { RecordedMatch } from "./recorded-match.ts";
import { TickDriver } from "./tick-driver.ts";

const RULES = { realTime: true, stepsPerSecond: 10 };
const ticking = counting(true, RULES);

function drive(recorded: RecordedMatch, time: Time, countInMs = 0) {
  const keys = { input: undefined as string | undefined, frames: 0 };
  const driver = new TickDriver(recorded, {
    time,
    people: () => keys.input,
    draw: () => keys.frames++,
    onTick() {},
    countInMs: () => countInMs,
  });
  driver.resume();
  return { driver, keys };
}

it("counts in, and then ticks at the game's rate with a frame for each", () => {
  const { recorded, time } = localMatch(ticking, PERSON, botPlaying("wait"));
  const { driver, keys } = drive(recorded, time, 600);
  const digits = [0, 1, 2, 3].map(() => [driver.countIn, time.advance(200)][0]);
  expect(digits).toEqual([3, 2, 1, 0]);
  expect([recorded.match.steps, keys.frames]).toEqual([2, 8]);
});

it("plays the first legal input for a seat that gives none, or one that is not legal now", () => {
  const { recorded, time } = localMatch(ticking, PERSON, botPlaying("wait"));
  const { driver, keys } = drive(recorded, time);
  time.advance(200);
  keys.input = "add";
  time.advance(1000);
  expect(driver.state).toMatchObject({ points: [2, 0], steps: 12 });
});

it("stands still in a hold, with every tick so far saved", () => {
  const { recorded, time, store } = localMatch(ticking, PERSON, PERSON);
  const { driver } = drive(recorded, time);
  time.advance(300);
  driver.holdFor("pause");
  time.advance(5000);
  expect(recorded.match.steps).toBe(3);
  expect(store.replays[0]).toContain('"ticks":"a3"');
});

it("drops the time of a busy moment, and pauses after sleep", () => {
  const { recorded, time } = localMatch(ticking, PERSON, PERSON);
  const { driver } = drive(recorded, time);
  for (const [ms, hold] of [
    [1000, undefined],
    [60_000, "pause"],
  ] as const) {
    time.stall(ms);
    time.advance(0);
    expect([driver.hold, recorded.match.steps]).toEqual([hold, 1]);
  }
});

it("makes a call that falls due, and tells its listeners of the end", () => {
  const dueCall = (_: unknown, { playedMs }: { playedMs: number }) =>
    playedMs >= 500 ? "time" : undefined;
  const { recorded, time } = localMatch(counting(true, { ...RULES, dueCall }), PERSON, PERSON);
  const { driver } = drive(recorded, time);
  const heard: boolean[] = [];
  driver.subscribe(() => heard.push(driver.isOver));
  time.advance(5000);
  expect([heard, recorded.match.steps]).toEqual([[true], 6]);
});

it("drives a network match just the same: a local input acts at once, and a hold stops both", async () => {
  const { games, time, moves } = await onlineMatch(ticking);
  const [host, guest] = games.map(({ recorded }) => drive(recorded, time));
  time.advance(1000);
  host!.keys.input = "add";
  time.advance(100);
  expect(host!.driver.state).toMatchObject({ points: [1, 0] });
  time.advance(1000);

  guest!.driver.holdFor("pause");
  time.advance(500);
  const { steps } = games[0].recorded.match;
  time.advance(2000);
  expect(games.map(({ recorded }) => recorded.match.steps)).toEqual([steps, steps]);

  guest!.keys.input = "add";
  guest!.driver.resume();
  time.advance(1000);
  games[0].connection.leave();
  time.advance(100);
  expect(guest!.driver.isOver).toBe(true);
  expect(moves()[0]!.slice(0, steps)).toEqual(moves()[1]!.slice(0, steps));
});
