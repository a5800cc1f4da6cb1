import { Random } from "@ballpark/rng-clock";
import type { Game, Seat } from "../game.ts";
import { Match, type Move } from "../match.ts";
import { eventsFor, viewOf } from "../secrets.ts";

/** What {@link checkPlayouts} plays. */
export interface PlayoutOptions<Config = unknown> {
  /** Makes up the config of one match. */
  readonly config: (random: Random) => Partial<Config>;
  readonly matches: number;
  /** A match is left unfinished after this many steps. */
  readonly maxSteps: number;
}

/**
 * Plays seeded random matches and throws at the first breach of the Game contract, naming the
 * match and step. Returns how many steps were checked and how many matches reached their end.
 */
export function checkPlayouts<Config, State, Input extends string, Event>(
  game: Game<Config, State, Input, Event>,
  options: PlayoutOptions<Config>,
): { steps: number; finished: number } {
  const totals = { steps: 0, finished: 0 };
  // A search also imagines for the seat that waits, unless that seat never acts.
  const players = new Set<Seat>();
  for (let index = 0; index < options.matches; index++) {
    const random = new Random("playout", index);
    const match = new Match(game, options.config(random), `playout ${index}`);
    const twin = new Match(game, throughJson(match.config), match.seed);
    let step = 0;
    try {
      expect(
        plainJson(twin.state) === plainJson(match.state),
        "start differed for the same config and seed. Take all chance from its second argument, random",
      );
      const size = game.observe?.(viewOf(game, match.state, 1), 1).length;
      for (; match.winner === null && step < options.maxSteps; step++) {
        const move = randomMove(game, match.state, random);
        checkDueCalls(game, match.state);
        checkViews(game, match.state);
        for (const seat of game.seats(match.state)) players.add(seat);
        for (const seat of players) checkImagine(game, match.state, seat, random);
        for (const seat of players) checkObserve(game, match.state, seat, size);
        checkStep(match, twin, move);
      }
      checkViews(game, match.state);
      for (const seat of players) checkObserve(game, match.state, seat, size);
      const isOver = match.winner !== null;
      expect(!isOver || game.seats(match.state).length === 0, "a seat acts after the end");
      expect(!isOver || game.calls(match.state).length === 0, "the referee acts after the end");
      if (isOver) totals.finished++;
    } catch (cause) {
      throw new Error(`${game.id}, match ${index}, step ${step}: ${cause}`, { cause });
    }
    totals.steps += match.steps;
  }
  return totals;
}

const AGES_MS = 1e12;
const VIEWERS = [1, 2, null] as const;
/** A part that was left hidden often shows only when the other seat acts. */
const IMAGINED_STEPS = 6;

function checkDueCalls(game: Game, state: unknown): void {
  for (const playedMs of [0, AGES_MS]) {
    const call = game.dueCall?.(state, { playedMs, waitedMs: AGES_MS });
    if (call === undefined) continue;
    expect(game.calls(state).includes(call), `"${call}" is due but cannot be called`);
  }
}

function randomMove(game: Game, state: unknown, random: Random): Move {
  const calls = game.calls(state);
  // Rare, or most matches would end by resignation within a few steps.
  const callOdds = 1 / (100 * game.stepsPerSecond);
  if (calls.length > 0 && random.float() < callOdds) return { call: random.pick(calls) };
  const seats = game.seats(state);
  expect(seats.length > 0, "the match goes on but no seat acts");
  const pick = (seat: Seat): string | undefined => {
    if (!seats.includes(seat)) return undefined;
    const legal = game.legal(state, seat);
    expect(legal.length > 0, `seat ${seat} acts but has no legal input`);
    expect(new Set(legal).size === legal.length, `seat ${seat} has a legal input twice`);
    const stray = legal.find((input) => game.inputs?.includes(input) === false);
    expect(stray === undefined, `"${stray}" is legal, but not in inputs`);
    return random.pick(legal);
  };
  return { p1: pick(1), p2: pick(2) };
}

function checkStep(match: Match, twin: Match, move: Move): void {
  const { game, state, steps } = match;
  const before = plainJson(state);
  const step = match.play(move);
  const after = plainJson(step);
  expect(JSON.stringify(state) === before, "step changed the state it was given");

  twin.restore({ state: JSON.parse(before), steps });
  expect(JSON.stringify(twin.play(move)) === after, "a copy of the state stepped differently");
  checkViewEvents(game, step.events);
  if (game.needsRoll(state, move)) return;
  const withAnotherRoll = JSON.stringify(game.step(state, move, steps % 2 ? 0.01 : 0.99));
  expect(withAnotherRoll === after, "step used its roll although needsRoll said no");
}

function checkViews(game: Game, state: unknown): void {
  if (!game.view) return;
  for (const seat of VIEWERS)
    checkPure(`view for ${nameOf(seat)}`, state, (given) => viewOf(game, given, seat));
}

function checkViewEvents(game: Game, events: readonly unknown[]): void {
  if (!game.viewEvent) return;
  for (const seat of VIEWERS)
    checkPure(`viewEvent for ${nameOf(seat)}`, events, (given) => eventsFor(game, given, seat));
}

function checkObserve(game: Game, state: unknown, seat: Seat, size: number | undefined): void {
  if (!game.observe) return;
  const part = `observe for seat ${seat}`;
  const view = viewOf(game, state, seat);
  const numbers = checkPure(part, view, (given) => game.observe?.(given, seat)) as number[];
  expect(
    numbers.length === size,
    `observe gave ${size} numbers, and then ${numbers.length}. It must always give as many`,
  );
  const [least, most] = game.bounds ?? [-Infinity, Infinity];
  const stray = numbers.find((number) => !(number >= least && number <= most));
  expect(stray === undefined, `${part} gave ${stray}, which is outside its bounds`);
}

function nameOf(seat: Seat | null): string {
  return seat === null ? "a spectator" : `seat ${seat}`;
}

function checkImagine(game: Game, state: unknown, seat: Seat, random: Random): void {
  if (!game.view || !game.imagine) return;
  const part = `imagine for seat ${seat}`;
  const seed = random.float();
  const imagined = checkPure(part, viewOf(game, state, seat), (view) =>
    game.imagine?.(view, seat, new Random(seed)),
  );
  const known = (whole: unknown): object => ({
    view: viewOf(game, whole, seat),
    winner: game.winner(whole),
    seats: `${[...game.seats(whole)].sort()}`,
    legal: game.seats(whole).includes(seat) && [...game.legal(whole, seat)].sort().join(" "),
  });
  const unplayable = `${part} must give a whole state, but the rules fail on it`;
  const misfit = explaining(unplayable, () => differenceOf(known(imagined), known(state)));
  expect(
    misfit === undefined,
    `${part} does not fit its view: ${misfit}. Keep all that the view shows, and make up only the rest`,
  );
  explaining(unplayable, () => {
    let next = imagined;
    for (let left = IMAGINED_STEPS; left > 0 && game.winner(next) === null; left--)
      next = game.step(next, randomMove(game, next, random), random.float()).state;
  });
}

/** Checks that a part gives plain data, the same each time, and leaves its argument alone. Returns that data. */
function checkPure<T>(part: string, given: T, call: (given: T) => unknown): unknown {
  const before = JSON.stringify(given);
  const [result, again] = explaining(`${part} failed`, () => [
    call(given),
    call(JSON.parse(before)),
  ]);
  expect(JSON.stringify(given) === before, `${part} changed what it was given. Change a copy`);
  expect(result !== undefined, `${part} returned nothing`);
  const text = explaining(`${part} must give plain data`, () => plainJson(result));
  expect(
    JSON.stringify(again) === text,
    `${part} differed when asked again. It may not use Math.random, the time, or a variable that changes`,
  );
  return result;
}

/** The first place where two pieces of plain data differ, whatever the order of their fields. */
function differenceOf(got: unknown, real: unknown, path: string[] = []): string | undefined {
  if (got === real) return undefined;
  if (!isObject(got) || !isObject(real) || Array.isArray(got) !== Array.isArray(real))
    return `${path.join(".")} is ${JSON.stringify(got)}, but in the match it is ${JSON.stringify(real)}`;
  return Object.keys({ ...real, ...got })
    .map((key) => differenceOf(got[key], real[key], [...path, key]))
    .find((difference) => difference !== undefined);
}

function isObject(value: unknown): value is Record<string, unknown> {
  return typeof value === "object" && value !== null;
}

function explaining<T>(breach: string, work: () => T): T {
  try {
    return work();
  } catch (cause) {
    throw new Error(`${breach}: ${cause instanceof Error ? cause.message : cause}`, { cause });
  }
}

function plainJson(value: unknown): string {
  // First, since it refuses data that contains itself. A replacer would make it many times slower.
  const text = JSON.stringify(value);
  expectPlain(value, "");
  return text;
}

function expectPlain(value: unknown, key: string | number): void {
  if (Array.isArray(value)) {
    for (let i = 0; i < value.length; i++) expectPlain(value[i], i);
  } else if (isObject(value) && Object.getPrototypeOf(value) === Object.prototype) {
    for (const field in value) expectPlain(value[field], field);
  } else {
    const isPlain = value === null || typeof value === "string" || typeof value === "boolean";
    if (isPlain || Number.isFinite(value)) return;
    throw new Error(`"${key}" holds ${String(value)}, which does not survive JSON`);
  }
}

function throughJson<T>(value: T): T {
  return JSON.parse(JSON.stringify(value));
}

function expect(holds: boolean, breach: string): void {
  if (!holds) throw new Error(breach);
}
