import { Random } from "@ballpark/rng-clock";
import type { Game, Seat } from "../game.ts";
import { Match, type Move } from "../match.ts";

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
  for (let index = 0; index < options.matches; index++) {
    const random = new Random("playout", index);
    const match = new Match(game, options.config(random), `playout ${index}`);
    const twin = new Match(game, throughJson(match.config), match.seed);
    let step = 0;
    try {
      for (; match.winner === null && step < options.maxSteps; step++) {
        checkDueCalls(game, match.state);
        checkStep(match, twin, randomMove(game, match.state, random));
      }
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
    return random.pick(legal);
  };
  return { p1: pick(1), p2: pick(2) };
}

function checkStep(match: Match, twin: Match, move: Move): void {
  const { game, state, steps } = match;
  const before = JSON.stringify(state, onlyPlainData);
  const after = JSON.stringify(match.play(move), onlyPlainData);
  expect(JSON.stringify(state) === before, "step changed the state it was given");
  expect(JSON.stringify(twin.state) === before, "the same config and moves gave another state");

  twin.restore({ state: JSON.parse(before), steps });
  expect(JSON.stringify(twin.play(move)) === after, "a copy of the state stepped differently");
  if (game.needsRoll(state, move)) return;
  const withAnotherRoll = JSON.stringify(game.step(state, move, steps % 2 ? 0.01 : 0.99));
  expect(withAnotherRoll === after, "step used its roll although needsRoll said no");
}

function onlyPlainData(this: Record<string, unknown>, key: string): unknown {
  // A replacer's second argument has been through toJSON, which would hide a Date.
  const value = this[key];
  const isPlain =
    typeof value === "object"
      ? value === null || Array.isArray(value) || Object.getPrototypeOf(value) === Object.prototype
      : typeof value === "string" || typeof value === "boolean" || Number.isFinite(value);
  if (!isPlain) throw new Error(`"${key}" holds ${String(value)}, which does not survive JSON`);
  return value;
}

function throughJson<T>(value: T): T {
  return JSON.parse(JSON.stringify(value));
}

function expect(holds: boolean, breach: string): void {
  if (!holds) throw new Error(breach);
}
