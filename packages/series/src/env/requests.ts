// Reads what a trainer sends. Nothing here changes a game.
import { printable } from "@ballpark/ascii-renderer";
import type { Seat } from "@ballpark/core";
import { ofSeat } from "@ballpark/core";
import type { Table } from "./table.ts";
import type { Terms } from "./terms.ts";

const MOST_GAMES = 16_384;
/** Each is a process. */
const MOST_COPIES = 256;
/** The numbers in a reply. */
const MOST_NUMBERS = 16_000_000;
const LONGEST_SEED = 200;

/** The session goes on after one. */
export class BadRequest extends Error {}

export interface Reset {
  readonly type: "reset";
  readonly games?: number;
  readonly seed?: string | number;
  readonly packed?: boolean;
  readonly states?: boolean;
}

interface Step {
  readonly type: "step";
  readonly actions?: unknown;
}

const FIELDS = { reset: ["type", "games", "seed", "packed", "states"], step: ["type", "actions"] };

function refuse(problem: string): never {
  throw new BadRequest(problem);
}

function shown(value: unknown): string {
  if (typeof value === "object" && value) return Array.isArray(value) ? "a list" : "an object";
  return typeof value === "string" ? `"${printable(value.slice(0, 99), 40, "...")}"` : `${value}`;
}

export function readRequest(line: string, terms: Terms): Reset | Step {
  let request: Reset | Step | null;
  try {
    request = JSON.parse(line);
  } catch (error) {
    refuse(`the line is not JSON: ${(error as Error).message}`);
  }
  if (request?.type !== "reset" && request?.type !== "step")
    refuse('a request is an object whose "type" is "reset" or "step"');
  const known = FIELDS[request.type];
  for (const name in request)
    if (!known.includes(name))
      refuse(`${request.type} has no field ${shown(name)}. It has ${known.join(", ")}`);
  if (request.type === "reset") checkReset(request, terms);
  return request;
}

function checkReset({ games = 1, seed = "", packed, states }: Reset, terms: Terms): void {
  const { rowsPerGame, observationSize, inputs, opponent } = terms;
  const numbers = rowsPerGame * (observationSize + inputs[0].length);
  const hasCopies = opponent && opponent.kind !== "ours";
  const most = Math.min(hasCopies ? MOST_COPIES : MOST_GAMES, Math.ceil(MOST_NUMBERS / numbers));
  const why = hasCopies ? `. Each game runs its own copy of ${opponent.who}` : "";
  if (!Number.isInteger(games) || games < 1 || games > most)
    refuse(`games must be a whole number from 1 to ${most}, not ${shown(games)}${why}`);
  if (typeof seed === "string" ? seed.length > LONGEST_SEED : !Number.isSafeInteger(seed))
    refuse(
      `seed must be a whole number below 2^53, or text of up to ${LONGEST_SEED} characters, not ${shown(seed)}`,
    );
  for (const [name, value] of Object.entries({ packed, states }))
    if (value !== undefined && typeof value !== "boolean")
      refuse(`${name} must be true or false, not ${shown(value)}`);
}

/** The inputs of seat 1 and seat 2 for each game in turn. */
export function readActions(
  actions: unknown,
  tables: readonly Table[],
  terms: Terms,
): (string | undefined)[] {
  const { rowsPerGame, game } = terms;
  const rows = tables.length * rowsPerGame;
  if (rows === 0) refuse('there are no games yet. Send {"type":"reset"} first');
  if (!Array.isArray(actions)) refuse(`actions must be a list, not ${shown(actions)}`);
  if (actions.length !== rows)
    refuse(`actions must have one for each row: ${rows}, not ${actions.length}`);
  const inputs = new Array<string | undefined>(2 * tables.length);
  for (let index = 0; index < tables.length; index++) {
    const table = tables[index] as Table;
    const first = index * rowsPerGame;
    if (isNone(actions[first]) && isNone(actions[first + rowsPerGame - 1])) continue;
    for (let offset = 0; offset < rowsPerGame; offset++) {
      const seat = (table.seat + offset) as Seat;
      const action: unknown = actions[first + offset];
      const legal = table.legal(seat);
      if (legal.length === 0 && isNone(action)) continue;
      const input = inputOf(action, ofSeat(terms.inputs, seat));
      if (input === undefined || !(game.realTime ? legal.length > 0 : legal.includes(input)))
        refuse(`game ${index}: ${whyNot(action, seat, legal, terms)}`);
      inputs[2 * index + seat - 1] = input;
    }
  }
  return inputs;
}

function isNone(action: unknown): boolean {
  return action === null || action === -1;
}

function inputOf(action: unknown, inputs: readonly string[]): string | undefined {
  return typeof action === "number" ? inputs[action] : inputs.find((input) => input === action);
}

function whyNot(action: unknown, seat: Seat, legal: readonly string[], terms: Terms): string {
  if (legal.length === 0) return `seat ${seat} is not to act, so its action must be null`;
  const named = (input: string): string => `${ofSeat(terms.actions, seat).get(input)} (${input})`;
  const input = inputOf(action, ofSeat(terms.inputs, seat));
  const problem = input ? `${named(input)} is not legal` : `${shown(action)} is not an action`;
  return `${problem}. Seat ${seat} may play ${legal.map(named).join(", ")}`;
}
