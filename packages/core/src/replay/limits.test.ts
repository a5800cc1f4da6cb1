import { expect, it, onTestFinished } from "vitest";
import { forge, smallDash, valuesOf } from "../../test/replays.ts";
import {
  defineGame,
  Match,
  Playback,
  parseReplay,
  parseReplayToLimit,
  REPLAY_LIMITS,
  Recorder,
} from "../mod.ts";

/** Reaching the true limits takes seconds. */
function lower(limits: Partial<typeof REPLAY_LIMITS>): void {
  const usual = { ...REPLAY_LIMITS };
  Object.assign(REPLAY_LIMITS, limits);
  onTestFinished(() => void Object.assign(REPLAY_LIMITS, usual));
}

/** Records an endless game, in which the inputs given are the only legal ones in turn. */
function record(inputAt: (step: number) => string, steps: number, stepsPerSecond?: number) {
  const game = defineGame({
    id: "echo",
    realTime: stepsPerSecond !== undefined,
    stepsPerSecond: stepsPerSecond ?? 1,
    start: () => 0,
    seats: () => [1],
    legal: (step) => [inputAt(step)],
    step: (step) => ({ state: step + 1, events: [] }),
    winner: () => null,
  });
  const match = new Match(game, {}, "seed");
  const [lines, limits]: [string[], string[]] = [[], []];
  const onLimit = (limit: string) => limits.push(limit);
  const recorder = new Recorder(match, (line) => lines.push(line), { onLimit });
  while (match.steps < steps) match.play({ p1: inputAt(match.steps) });
  recorder.flush();
  const text = lines.join("");
  return { text, limits, kept: new Playback(game, parseReplay(text)).length };
}

it.each([
  ["more inputs than the table holds", (step: number) => `${step % 10_100}`, 20_300, 60],
  ["the longest inputs", (step: number) => `${step}`.padEnd(256, "é"), 500, 240],
  ["a very high rate", (step: number) => `${step % 2}`, 40_000, 100_000],
])("loses nothing of a real-time game with %s", (_, inputAt, steps, rate) => {
  expect(record(inputAt, steps, rate)).toMatchObject({ limits: [], kept: steps });
});

it("stops at an input that could not be read", () => {
  expect(record((step) => "a".repeat(250 + step), 10, 60)).toMatchObject({
    limits: ["256 characters in an input"],
    kept: 7,
  });
});

it("stops at the last step that can be read", () => {
  lower({ steps: 100 });
  expect(record(() => "a", 102, 60)).toMatchObject({
    limits: ["100 steps"],
    kept: 100,
  });
});

it("stops at the last line that fits, and reads a longer file as far as that", () => {
  lower({ bytes: 5000 });
  const { text, limits, kept } = record(() => "a", 200);
  expect(limits).toEqual(["5000 bytes"]);
  expect(REPLAY_LIMITS.bytes - text.length).toBeLessThan(58);
  const { replay, excess } = parseReplayToLimit(`${text}{"move":${"1".repeat(400)}}\n`);
  expect([replay.moves.length, excess?.kind]).toEqual([kept, "too-big"]);
});

it("reads a file with too many steps as far as the last line within the limit", () => {
  const [header = {}] = valuesOf(smallDash());
  const ticks = (count: number) => ({ new: [{}], ticks: `a${count}`, state: "" });
  const { replay, excess } = parseReplayToLimit(forge([header, ticks(5), ticks(5_184_000)]));
  expect([replay.moves.length, excess?.kind]).toEqual([5, "too-big"]);
});
