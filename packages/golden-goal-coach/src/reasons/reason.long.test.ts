// Each sentence is read back, and checked against the rules and the solver by code of its own.
import {
  type Action,
  carrier,
  edge,
  legalActions,
  outcomes,
  type Position,
  rateActions,
  reachableStates,
  zoneName,
  zoneOf,
} from "@ballpark/golden-goal";
import { expect, test } from "vitest";
import { DIRECTIONS, stepFrom } from "../words/directions.ts";
import { named, TO_THE_OPPONENT } from "./people.ts";
import { reasonFor } from "./reason.ts";

/** `REASON_STRIDE=1` takes every position with skill too, and not one in 401. */
const SKILL_STRIDE = Number(process.env.REASON_STRIDE ?? 401);

/** One way that best play can go: its events as words, and the kick that ends it. */
interface Way {
  readonly events: string;
  readonly moves: number;
  readonly kick: Position;
}

const known = new Map<string, Way[]>();

function waysFrom(position: Position): Way[] {
  const key = `${position.p1}${position.p2}${position.ball}${position.turn}${position.skill}`;
  if (!known.has(key)) {
    const best =
      Math.abs(edge(position)) < 1e-9 ? [] : rateActions(position).filter((a) => !a.loss);
    const ways = best.flatMap(({ action }) => waysAfter(position, action));
    known.set(key, [...new Map(ways.map((way) => [JSON.stringify(way), way])).values()]);
  }
  return known.get(key)!;
}

function waysAfter(position: Position, action: Action): Way[] {
  const { p1, p2, ball, turn, skill } = position;
  if (action === "kick")
    return [{ events: `${turn}kick`, moves: 0, kick: { p1, p2, ball, turn, skill } }];
  const { kind, position: next } = outcomes(position, action)[0]!;
  const event = ["run", "dribble"].includes(kind) ? "" : `${turn}${kind} `;
  return waysFrom(next).map((way) => ({
    ...way,
    events: event + way.events,
    moves: way.moves + 1,
  }));
}

function percentOf(
  kick: Position,
  counts: (kind: string, next: Position) => boolean,
  ofMisses = false,
) {
  const all = outcomes(kick, "kick").filter(({ kind }) => !ofMisses || kind !== "goal");
  const weigh = (some: typeof all) => some.reduce((sum, { weight }) => sum + weight, 0);
  return (100 * weigh(all.filter(({ kind, position }) => counts(kind, position)))) / weigh(all);
}

const isAbout = (value: number, written: string) => Math.abs(value - Number(written)) <= 0.5 + 1e-9;

function isTrue(text: string, position: Position, action: Action): boolean {
  const seats = { you: position.turn, they: 3 - position.turn } as Record<string, number>;
  const { you } = seats;
  const rated = rateActions(position);
  const isBest = (each: Action) => rated.some(({ action, loss }) => action === each && loss === 0);
  const ways = waysAfter(position, action);
  const next = outcomes(position, action)[0]!.position;
  const scores = (way: Way, percent: string) =>
    isAbout(
      percentOf(way.kick, (kind) => kind === "goal"),
      percent,
    );
  const shoots = (some: Way[], events: string, percent: string) =>
    some.some((way) => new RegExp(`${events}$`).test(way.events) && scores(way, percent));
  const better = (words: string): Way[] => {
    const direction = DIRECTIONS.find(({ name }) => words === `going ${name}`);
    const other = direction
      ? zoneName(stepFrom(zoneOf(position, position.turn), direction))
      : "kick";
    return isBest(other) ? waysAfter(position, other) : [];
  };
  const nextShots = (way: Way, seat: number) =>
    percentOf(way.kick, (_, after) => waysFrom(after).some(({ kick }) => kick.turn === seat), true);
  const isLevel = action !== "kick" && Math.abs(edge(next)) < 1e-9;
  const SHOT = "shoot at an open goal: (\\d+)%";
  const stories = (some: Way[]): [string, (...parts: string[]) => boolean][] => [
    [`you ${SHOT}`, (p) => action === "kick" && shoots(some, `^${you}kick`, p)],
    [`(you|they) keep the ball and ${SHOT}`, (who, p) => shoots(some, `^${seats[who]}kick`, p)],
    [
      `(you|they) reach the ball first and ${SHOT}`,
      (who, p) => shoots(some, `^${seats[who]}collect ${seats[who]}kick`, p),
    ],
    [
      `(you|they) tackle (?:them|you) and ${SHOT}`,
      (who, p) => shoots(some, `${seats[who]}tackle ${seats[who]}kick`, p),
    ],
    [
      `(you|they) take the ball, but (you|they) tackle (?:them|you) and ${SHOT}`,
      (a, b, p) =>
        shoots(some, `^${seats[a]}(collect|tackle) .*${seats[b]}tackle ${seats[b]}kick`, p),
    ],
    [
      `(you|they) dribble into (?:them|you), and (you|they) ${SHOT}`,
      (a, b, p) => shoots(some, `${seats[a]}handover ${seats[b]}kick`, p),
    ],
  ];
  const holds = (claim: string, readings: [string, (...parts: string[]) => boolean][]) =>
    readings.some(([pattern, check]) => {
      const parts = new RegExp(`^${pattern}$`).exec(claim);
      return parts !== null && check(...parts.slice(1));
    });
  const INSTEAD = "(going [a-z-]+|kicking now)";
  const ball = zoneName(next.ball);
  return holds(text.toLowerCase().slice(0, -1), [
    ...stories(ways),
    ["at best, (.*)", (rest) => isBest(action) && holds(rest, stories(ways))],
    [
      `a chance goes by: by ${INSTEAD}, (.*)`,
      (instead, rest) =>
        !ways.some(({ kick }) => kick.turn === you) &&
        (holds(rest, stories(better(instead))) ||
          (instead === "kicking now" && shoots(better(instead), "", /\d+/.exec(rest)![0]))),
    ],
    [
      `you get a shot of (\\d+)%, but ${INSTEAD} gives (\\d+)%`,
      (own, instead, best) =>
        +own < +best &&
        shoots(ways, `${you}kick`, own) &&
        shoots(better(instead), `${you}kick`, best),
    ],
    [
      `(you|they) shoot (\\d+) actions? (later|sooner) than by ${INSTEAD}`,
      (who, count, when, instead) =>
        ways.some((way) =>
          better(instead).some(
            (best) =>
              [way, best].every(({ kick }) => kick.turn === seats[who]) &&
              way.moves - best.moves === (when === "later" ? +count : -count),
          ),
        ),
    ],
    [
      "after a miss, (you|they) get the next shot (\\d+)% of the time, not (\\d+)%",
      (who, share, atBest) =>
        ways.some((way) => isAbout(nextShots(way, seats[who]!), share)) &&
        waysAfter(position, rated[0]!.action).some((way) =>
          isAbout(nextShots(way, seats[who]!), atBest),
        ),
    ],
    [
      "they guard the goal, so the kick cannot score",
      () => action === "kick" && outcomes(position, action).some(({ kind }) => kind === "save"),
    ],
    [
      "you wait: if they take the ball, you tackle them",
      () => {
        const [taken] = legalActions(next).includes(ball) ? outcomes(next, ball) : [];
        const canTackle = taken?.kind === "collect" && legalActions(taken.position).includes(ball);
        return canTackle && outcomes(taken.position, ball)[0]!.kind === "tackle";
      },
    ],
    ["the ball stays loose, and neither side can force a shot", () => isLevel && !carrier(next)],
    [
      "(you|they) (?:take|keep) the ball, but neither side can force a shot",
      (who) => isLevel && carrier(next) === seats[who],
    ],
  ]);
}

test.each([
  { skill: false, stride: 1 },
  { skill: true, stride: SKILL_STRIDE },
])(
  "every reason is true, and 95% of mistakes get a specific one: %j",
  { timeout: 0 },
  ({ skill, stride }) => {
    const untrue: string[] = [];
    const mistakes = { all: 0, specific: 0 };
    let longest = 0;
    for (const position of [...reachableStates({ skill })].filter(
      (_, index) => index % stride === 0,
    )) {
      for (const { action, loss } of rateActions(position)) {
        const { text, isSpecific } = reasonFor(position, action);
        if (!isTrue(text, position, action))
          untrue.push(`${JSON.stringify(position)} ${action}: ${text}`);
        if (loss > 0) mistakes.all++;
        if (loss > 0 && isSpecific) mistakes.specific++;
        longest = Math.max(longest, text.length);
      }
    }
    if (process.env.REASON_STRIDE)
      process.stdout.write(`${JSON.stringify({ skill, ...mistakes })}\n`);
    expect(untrue.slice(0, 5)).toEqual([]);
    expect(mistakes.specific / mistakes.all).toBeGreaterThan(0.95);
    // Two rows of the smallest window, with a word before it.
    expect(longest).toBeLessThanOrEqual(96);
  },
);

const loose: Position = { p1: [0, 1], p2: [2, 1], ball: [1, 0], turn: 1, skill: null };

test("the check can tell an untrue sentence", () => {
  const claim = (percent: number) => `They tackle you and shoot at an open goal: ${percent}%.`;
  expect([17, 33].map((percent) => isTrue(claim(percent), loose, "1,0"))).toEqual([false, true]);
  expect(isTrue(claim(33), loose, "0,0")).toBe(false);
});

test("a reason can be told to the opponent, or by name", () => {
  expect(
    [undefined, TO_THE_OPPONENT, named("ann", "Bo")].map(
      (people) => reasonFor(loose, "1,0", people).text,
    ),
  ).toEqual([
    "You take the ball, but they tackle you and shoot at an open goal: 33%.",
    "They take the ball, but you tackle them and shoot at an open goal: 33%.",
    "ann takes the ball, but Bo tackles ann and shoots at an open goal: 33%.",
  ]);
});
