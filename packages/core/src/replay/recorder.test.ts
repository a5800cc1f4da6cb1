import { Random } from "@ballpark/rng-clock";
import { describe, expect, it } from "vitest";
import { race } from "../../test/race.ts";
import { dash, recording, smallDash, valuesOf, verdictOn } from "../../test/replays.ts";
import {
  type Game,
  Match,
  type Move,
  Playback,
  parseReplay,
  parseReplaySummary,
  playOut,
  REPLAY_LIMITS,
  Recorder,
  randomBot,
} from "../mod.ts";

/** A real-time game in which every input changes the state, and both seats may play anything. */
function endless(inputs: readonly string[]): Game<object, number, string, never> {
  return {
    id: "endless",
    rulesVersion: 1,
    realTime: true,
    stepsPerSecond: 60,
    parseConfig: () => ({}),
    start: () => 0,
    seats: () => [1, 2],
    legal: () => inputs,
    calls: () => [],
    needsRoll: () => false,
    step: (state, { p1 = "", p2 = "" }) => ({
      state: (state * 31 + 7 * inputs.indexOf(p1) + inputs.indexOf(p2)) % 1_000_003,
      events: [],
    }),
    winner: () => null,
  };
}

function recordAtRandom(game: ReturnType<typeof endless>, maxSteps: number) {
  const match = new Match(game, {}, "seed");
  let text = "";
  const recorder = new Recorder(match, (line) => {
    text += line;
  });
  playOut(match, [randomBot, randomBot], { maxSteps });
  recorder.flush();
  return { match, text };
}

describe.each([race, dash])("a recording of $id", (game) => {
  it("gives back the moves, the result and every state, in any order", () => {
    for (let seed = 0; seed < 10; seed++) {
      const { match, text } = recording(game, { length: 700, together: seed < 5 }, `${seed}`);
      const [moves, states] = [[] as Move[], [match.state]];
      match.watch({ onStep: (move) => moves.push(move) });
      match.watch({ onStep: (_, { state }) => states.push(state) });
      playOut(match, [randomBot, randomBot]);

      const playback = new Playback(game, parseReplay(text()));
      expect(playback.replay.moves).toEqual(moves);
      expect(playback.replay.end).toMatchObject({ winner: match.winner, steps: match.steps });
      const random = new Random(seed);
      const places = Array.from({ length: 20 }, () => random.int(0, match.steps));
      for (const place of [600, 599, 601, match.steps, 0, ...places]) {
        playback.seek(place);
        expect([playback.position, playback.state]).toEqual([place, states[place]]);
        expect(playback.next()?.state).toEqual(states[place + 1]);
      }
    }
  });

  it("leaves out what was taken back, even the end", () => {
    const { match, play, text } = recording(game);
    play({ p1: "walk" });
    const point = match.snapshot();
    play({ p2: "leap" }, { call: "stop" });
    expect(parseReplay(text()).end).toMatchObject({ winner: "draw", calls: { stop: 1 } });
    match.restore(point);
    expect(verdictOn(text(), game)).toBe("unfinished");
    play({ p2: "wait" }, { call: "stop" });
    expect(verdictOn(text(), game)).toBe("whole");
    expect(parseReplay(text())).toMatchObject({
      moves: [{ p1: "walk" }, { p2: "wait" }, { call: "stop" }],
      end: { steps: 3, calls: { stop: 1 } },
    });
  });

  it("keeps each tag once, also one that comes after the end", () => {
    const { recorder, play, text } = recording(game);
    for (const tag of ["coached", "coached"]) recorder.tag(tag);
    expect(parseReplay(text()).tags).toEqual(["coached"]);
    play({ call: "stop" });
    recorder.tag("late");
    for (const read of [parseReplay(text()), parseReplaySummary(text(), text().slice(-200))])
      expect(read).toMatchObject({ tags: ["coached", "late"], end: { winner: "draw" } });
  });

  it("keeps the key of a roll", () => {
    const { match, play, text } = recording(game, { length: 1000, together: true });
    for (let key = 0; key < 20; key++) play({ p1: "leap", p2: "wait", key: `${key}` });
    const playback = new Playback(game, parseReplay(text()));
    playback.seek(Infinity);
    expect(playback.state).toEqual(match.state);
  });
});

describe("Recorder", () => {
  it("writes a line for each second of a real-time game", () => {
    const ticks = valuesOf(smallDash()).flatMap((line) => line.ticks ?? []);
    expect(ticks).toEqual(["a2b2a2b2a2", "b2a2b2a2b2", "a2b2"]);
  });

  it("keeps an hour under 1 MB when both sides change their input at random on every tick", () => {
    const game = endless(["stay", "up", "down"]);
    const { match, text } = recordAtRandom(game, 216_000);
    expect(text.length).toBeLessThan(500_000);

    let steps = 0;
    const counting: typeof game = {
      ...game,
      step(...args) {
        steps++;
        return game.step(...args);
      },
    };
    const playback = new Playback(counting, parseReplay(text));
    steps = 0;
    playback.seek(215_999);
    playback.next();
    expect(playback.state).toBe(match.state);
    expect(steps).toBeLessThanOrEqual(600);
  });

  it("names more inputs than there are letters", () => {
    const game = endless(Array.from({ length: 30 }, (_, index) => `${index}`));
    const { match, text } = recordAtRandom(game, 3000);
    expect(text).toMatch(/"ticks":"[^"]*BA[a-z]/);
    const playback = new Playback(game, parseReplay(text));
    playback.seek(3000);
    expect(playback.state).toBe(match.state);
  });

  it("writes any text as printable ASCII, and cuts it to what the reader takes", () => {
    const name = "Zoë 🏓\x1b[2J\x9b\n\u2028";
    const match = new Match(race, {}, "é".repeat(REPLAY_LIMITS.seedLength));
    const long = "ü".repeat(5000);
    const lines: string[] = [];
    const players = [
      { name, who: long },
      { name: long, who: long },
    ] as const;
    new Recorder(match, (line) => lines.push(line), { players, started: long }).tag(long);
    for (const line of lines) expect(line).toMatch(/^[ -~]+\n$/);
    const cut = long.slice(0, REPLAY_LIMITS.textLength);
    expect(parseReplay(lines.join(""))).toMatchObject({
      players: [{ name }, { name: cut }],
      tags: [cut],
    });
  });

  it("refuses what could not be read back", () => {
    expect(() => recording(race, {}, "x".repeat(1025))).toThrow("at most 1024");
    const { match, play } = recording(race);
    const start = match.snapshot();
    play({ p1: "walk" });
    expect(() => new Recorder(match, () => {})).toThrow("before the match's first step");
    const later = match.snapshot();
    match.restore(start);
    expect(() => match.restore(later)).toThrow("forwards");
  });
});

it("a detached recorder has written every tick so far, and writes no more", () => {
  const { recorder, play, text } = recording(dash, { length: 3, together: true });
  const tick = { p1: "walk", p2: "wait" } as const;
  play(tick, tick);
  recorder.detach();
  const written = text();
  expect(parseReplay(written).moves).toHaveLength(2);
  play(tick);
  recorder.tag("late");
  recorder.detach();
  expect(text()).toBe(written);
});

describe("going on with an earlier replay", () => {
  const moveAt = (tick: number) => ({ p1: tick % 4 < 2 ? "wait" : "walk", p2: "wait" }) as const;
  const config = { length: 12, together: true };

  function goOn(earlier: string, game = dash) {
    const { config, seed, moves } = parseReplay(earlier);
    const match = new Match(game, config, seed);
    for (const move of moves) match.play(move as never);
    const lines: string[] = [];
    const recorder = new Recorder(match, (line) => lines.push(line), { earlier });
    return { match, recorder, text: () => lines.join("") };
  }

  it("gives the text of one recording, wherever a crash cut it", () => {
    const whole = smallDash();
    for (let length = whole.indexOf("\n"); length <= whole.length; length++) {
      const { match, text } = goOn(whole.slice(0, length));
      while (match.winner === null) match.play(moveAt(match.steps));
      expect(text()).toBe(whole);
    }
  });

  it("refuses a match that is elsewhere", () => {
    const begin = () =>
      new Recorder(new Match(dash, config, "seed"), () => {}, { earlier: smallDash() });
    expect(begin).toThrow("must have played the moves");
  });

  it("tells when the match was left, until its next move", () => {
    const { recorder, play, text } = recording(race);
    play({ p1: "wait", at: 500 });
    recorder.leaveAt(7000.5);
    recorder.tag("coached");
    expect(parseReplay(text())).toMatchObject({ leftAt: 7000, moves: { length: 1 } });
    const later = goOn(text(), race);
    later.match.play({ p2: "wait", at: 8000 });
    expect([parseReplay(later.text()).leftAt, verdictOn(later.text())]).toEqual([
      undefined,
      "unfinished",
    ]);
  });
});
