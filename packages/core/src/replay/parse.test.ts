import { Random } from "@ballpark/rng-clock";
import { describe, expect, it, onTestFinished } from "vitest";
import { race } from "../../test/race.ts";
import { dash, forge, smallDash, smallRace, valuesOf, verdictOn } from "../../test/replays.ts";
import { checksum } from "../checksum.ts";
import {
  isReplayIntact,
  parseReplay,
  parseReplaySummary,
  REPLAY_LIMITS,
  ReplayError,
} from "../mod.ts";

const RACE = smallRace();
const DASH = smallDash();
const SAMPLES = [
  { game: race, text: RACE },
  { game: dash, text: DASH },
];

/** A replay with fields of one line changed, and valid checks. */
function changed(text: string, line: number, fields: object): string {
  return forge(
    valuesOf(text).map((value, i) => (i === line - 1 ? { ...value, ...fields } : value)),
  );
}

it("checks with FNV-1a, chained from line to line", () => {
  expect(["", "a", "foobar"].map(checksum)).toEqual(["811c9dc5", "e40c292c", "bf9cf968"]);
  expect(forge(valuesOf(RACE))).toBe(RACE);
});

describe.each(SAMPLES)("a replay of $game.id", ({ game, text }) => {
  const lines = text.split(/(?<=\n)/);

  it.each([
    ["as it is", text],
    ["with CRLF", text.replaceAll("\n", "\r\n")],
    ["with CR", text.replaceAll("\n", "\r")],
    ["with a byte-order mark", `\uFEFF${text}`],
    ["without its last line end", text.trimEnd()],
    ["indented and double-spaced", `\n  ${text.replaceAll("\n", " \n\n  ")}`],
  ])("is whole %s", (_, variant) => {
    expect(verdictOn(variant, game)).toBe("whole");
    expect(isReplayIntact(variant)).toBe(true);
    expect(parseReplaySummary(variant, variant).end).toEqual(parseReplay(text).end);
  });

  it("is damaged, at that line, by any change of one byte", () => {
    // Stack traces would take most of the time.
    const errors = Error as { stackTraceLimit?: number | undefined };
    const { stackTraceLimit } = errors;
    errors.stackTraceLimit = 0;
    onTestFinished(() => {
      errors.stackTraceLimit = stackTraceLimit;
    });
    const others = Array.from({ length: 256 }, (_, code) => String.fromCharCode(code));
    const wrong: string[] = [];
    for (let at = 0; at < text.length - 1; at++) {
      const line = text.slice(0, at).split("\n").length;
      const [before, after] = [text.slice(0, at), text.slice(at + 1)];
      for (const char of ["", ...others]) {
        if (char === text[at] || (text[at] === "\n" && char === "\r")) continue;
        const verdict = verdictOn(before + char + after, game);
        const place = Number(/damaged at line (\d+)/.exec(verdict)?.[1]);
        // A line end in place of a line's first byte moves the rest of it down.
        if (place !== line && !(place === line + 1 && /[\r\n]/.test(char)))
          wrong.push(`${JSON.stringify(char)} at ${at}: ${verdict}`);
      }
    }
    expect(wrong).toEqual([]);
  }, 60_000);

  it("is unfinished when cut anywhere after its header", () => {
    for (let length = 1; length < text.length - 1; length++) {
      const hasHeader = length >= text.indexOf("\n");
      const cut = text.slice(0, length);
      expect(verdictOn(cut, game)).toMatch(hasHeader ? /^unfinished$/ : /damaged at line 1\b/);
      if (hasHeader) expect(parseReplaySummary(cut, cut).end).toBeNull();
    }
  });

  it("is damaged by a line that is missing, repeated or moved", () => {
    const [header, second, third, ...rest] = lines;
    const verdict = (...start: unknown[]): string => verdictOn([...start, ...rest].join(""), game);
    expect(isReplayIntact([header, third, ...rest].join(""))).toBe(false);
    expect(verdict(header, third)).toContain("damaged at line 2");
    expect(verdict(header, second, second, third)).toContain("damaged at line 3");
    expect(verdict(header, third, second)).toContain("damaged at line 2");
    expect(verdict(second, third)).toContain("damaged at line 1");
    expect(verdictOn(`${text}{`, game)).toContain(`damaged at line ${lines.length + 1}`);
  });

  it("gives nothing but a verdict when its bytes are mangled", () => {
    const random = new Random("bytes", game.id);
    for (let round = 0; round < 3000; round++) {
      let mangled = text;
      for (let edits = random.int(1, 4); edits > 0; edits--) {
        const [at, from] = [random.int(0, mangled.length), random.int(0, text.length)];
        const piece = text.slice(from, from + random.int(0, 90));
        const added = random.pick([piece, "", String.fromCharCode(random.int(0, 0xffff))]);
        mangled = mangled.slice(0, at) + added + mangled.slice(at + random.int(0, 90));
      }
      if (verdictOn(mangled, game) === "whole") {
        expect(parseReplay(mangled).moves).toEqual(parseReplay(text).moves);
      }
    }
  });

  it("gives nothing but a printable verdict for hostile lines with valid checks", () => {
    const random = new Random("values", game.id);
    const verdicts = new Set<string>();
    for (let round = 0; round < 5000; round++) {
      const values: unknown[] = valuesOf(text);
      for (let edits = random.int(1, 3); edits > 0; edits--) {
        const at = random.int(0, values.length - 1);
        if (random.int(0, 4) === 0) values.splice(at, 0, random.pick(valuesOf(RACE + DASH)));
        else values[at] = corrupt(values[at], random);
      }
      const forged = forge(values.map((value) => JSON.stringify(value)));
      const verdict = verdictOn(forged, game);
      expect(verdict).toMatch(/^[ -~]{1,250}$/);
      verdicts.add(verdict.replace(/\d+|".*/g, ""));
      try {
        parseReplaySummary(forged, forged);
      } catch (error) {
        expect(error).toBeInstanceOf(ReplayError);
      }
    }
    // The fuzzing gets past the first checks.
    expect(verdicts.size).toBeGreaterThan(15);
  }, 60_000);
});

const NAMES =
  "__proto__ constructor toString move ticks new tag back end tags state call key \x9b2J";
const HOSTILE: readonly unknown[] = [
  ...[null, true, 0, 1, 2, -1, 0.5, 1e308, 2 ** 53, [], {}, [[]], [null, null]],
  ...["", "a", "a0", "z9", "AAAAAa", `a${"9".repeat(400)}`, "stop", "leap", "draw", "__proto__"],
  ...["\x1b]0;title\x07", "\ud800", "x".repeat(300), { toString: 1, valueOf: 1 }],
];

/** A copy with one part, at any depth, replaced, added or removed. */
function corrupt(value: unknown, random: Random, depth = 0): unknown {
  if (typeof value !== "object" || value === null || (depth > 0 && random.int(0, 3) === 0))
    return random.pick(HOSTILE);
  const entries = Object.entries(value);
  const at = random.int(0, entries.length);
  const [name, part] = entries[at] ?? [random.pick(NAMES.split(" ")), null];
  if (random.int(0, 7) === 0) entries.splice(at, 1);
  else entries[at] = [name, corrupt(part, random, depth + 1)];
  return Array.isArray(value) ? entries.map(([, each]) => each) : Object.fromEntries(entries);
}

describe("a fault behind valid checks", () => {
  const [header = {}, move = {}] = valuesOf(RACE);
  const end = valuesOf(RACE).at(-1)?.end as object;
  const deep = `{"config":{"length":${"[".repeat(7000)}${"]".repeat(7000)}}}`;

  it.each([
    [changed(RACE, 1, { version: 0 }), 'line 1: "version" has no valid value'],
    [changed(RACE, 1, { rules: 0 }), 'line 1: "rules" has no valid value'],
    [changed(RACE, 1, { seed: "x".repeat(1025) }), 'line 1: "seed" has no valid value'],
    [changed(RACE, 1, { config: { length: 1001 } }), "line 1: length must be a whole number from"],
    [changed(RACE, 1, { config: { gravity: 1 } }), 'line 1: Unknown option "gravity"'],
    [forge([`${JSON.stringify(header).slice(0, -1)},${deep.slice(1)}`]), "line 1: "],
    [forge([header, "{oops}"]), "line 2: it is not JSON"],
    [forge([header, { dance: 1 }]), "line 2: it is no kind of line"],
    [forge([header, { tag: "x".repeat(20_000) }]), "line 2: it is over 16384 characters"],
    [changed(RACE, 3, { back: 2 }), "line 3: it goes back to a step that was never played"],
    [changed(RACE, 5, { move: { p1: "fly" } }), 'line 5: Illegal move: player 1 cannot play "fly"'],
    [changed(RACE, 5, { move: { p1: "wait", at: -1 } }), 'line 5: "move.at" has no valid value'],
    [changed(RACE, 6, { state: "00000000" }), "line 6: the game differs after step 2"],
    [changed(RACE, 7, { end: { ...end, winner: 1 } }), "the end: the result is not what was"],
    [changed(RACE, 7, { tags: [] }), "line 7: its tags are not those of the lines before"],
    [forge([...valuesOf(RACE), move]), "line 8: it has a move after the end"],
    [changed(DASH, 1, { game: "race" }), "line 2: it has ticks, but the game goes by turns"],
    ...["", "c", "a0", "a-1", "A"].map((ticks) => [
      changed(DASH, 2, { ticks }),
      "line 2: its ticks cannot be read",
    ]),
  ])("is named with its place (%#)", (text, message) => {
    expect(verdictOn(text as string)).toContain(`damaged: is damaged at ${message}`);
  });
});

describe("a file that is not for this reader", () => {
  it.each([
    ["", "foreign: is empty"],
    ['{"version":2,"width":80,"height":24}\n', "foreign: is not a Ballpark replay"],
    [DASH, "foreign: is not a replay of race"],
    [
      changed(RACE, 1, { rules: 2 }),
      "too-new: is from a newer Ballpark (rules version 2). Upgrade",
    ],
    [changed(RACE, 1, { rules: 2, config: { gravity: 1 } }), "(rules version 2). Upgrade"],
    [changed(RACE, 1, { version: 2 }), "(format version 2). Upgrade"],
    ['{"format":"ballpark-replay", "version": 10}\n\0\0', "(format version 10). Upgrade"],
  ])("says so (%#)", (text, message) => {
    expect(verdictOn(text)).toContain(message);
  });
});

describe("the limits", () => {
  const [header = {}] = valuesOf(DASH);
  const ticks = (runs: string): object => ({ new: [{}], ticks: runs, state: "" });
  const half = ticks(`a${REPLAY_LIMITS.steps / 2}`);
  const inputs = { ...ticks("a"), new: Array(4000).fill({}) };
  const untouchable: typeof dash = { ...dash, start: () => expect.unreachable() };

  it.each([
    ["33554432 bytes", () => DASH.padEnd(REPLAY_LIMITS.bytes + 1)],
    ["5184000 steps", () => forge([header, ticks(`a${REPLAY_LIMITS.steps + 1}`)])],
    ["5184000 steps", () => forge([header, ticks(`a${"9".repeat(400)}`)])],
    ["5184000 steps", () => forge([header, half, { back: 0 }, half, { back: 0 }, half])],
    ["32 tags", () => forge([header, ...Array.from({ length: 33 }, (_, i) => ({ tag: `${i}` }))])],
    ["10000 different inputs", () => forge([header, inputs, inputs, inputs])],
  ])("refuse more than %s before any step is played", (limit, make) => {
    expect(verdictOn(make(), untouchable)).toBe(
      `too-big: is past the limit of ${limit} for a replay`,
    );
  });
});
