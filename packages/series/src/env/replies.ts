// The two forms of a reply. docs/env.md has their fields.
import type { Seat } from "@ballpark/core";
import { ofSeat, viewOf } from "@ballpark/core";
import { PluginError } from "@ballpark/plugin";
import type { Table } from "./table.ts";
import type { Terms } from "./terms.ts";

/** A line of JSON, and the bytes that follow a packed one. They are good until the next request. */
export interface Reply {
  readonly line: object;
  readonly bytes?: Uint8Array;
}

export type Writer = (tables: readonly Table[]) => Reply;

/** Lists a value for each row. `offset` is 1 in the row of a caller's second seat. */
function byRow<T>(
  { rowsPerGame }: Terms,
  tables: readonly Table[],
  valueIn: (table: Table, offset: number) => T,
): T[] {
  if (rowsPerGame === 1) return tables.map((table) => valueIn(table, 0));
  return tables.flatMap((table) => [valueIn(table, 0), valueIn(table, 1)]);
}

function statesOf(terms: Terms, tables: readonly Table[]): unknown[] {
  return byRow(terms, tables, ({ ending }, offset) =>
    ending ? viewOf(terms.game, ending.state, (ending.seat + offset) as Seat) : null,
  );
}

function markLegal(terms: Terms, table: Table, seat: Seat, masks: Uint8Array, from: number): void {
  const actions = ofSeat(terms.actions, seat);
  const legal = table.legal(seat);
  for (let i = 0; i < legal.length; i++) {
    const action = actions.get(legal[i] as string);
    if (action === undefined)
      throw new PluginError(
        terms.source,
        `${JSON.stringify(legal[i])} is legal, but not in inputs`,
      );
    masks[from + action] = 1;
  }
}

export function jsonWriter(terms: Terms, hasStates: boolean): Writer {
  return (tables) => {
    const each = (valueIn: (table: Table, offset: number) => unknown): unknown[] =>
      byRow(terms, tables, valueIn);
    const line = {
      observations: each((table, offset) =>
        table.observe(table.state, (table.seat + offset) as Seat).slice(),
      ),
      rewards: each(({ reward }, offset) => (offset ? 0 - reward : reward)),
      finalObservations: each((table, offset) =>
        table.ending
          ? table.observe(table.ending.state, (table.ending.seat + offset) as Seat).slice()
          : null,
      ),
      masks: each((table, offset) => {
        const mask = new Uint8Array(terms.inputs[0].length);
        markLegal(terms, table, (table.seat + offset) as Seat, mask, 0);
        return [...mask];
      }),
      seats: each(({ seat }, offset) => seat + offset),
      terminated: each(({ ending }) => ending?.isCutOff === false),
      truncated: each(({ ending }) => ending?.isCutOff === true),
      winners: each(({ ending }) => ending?.winner ?? null),
      states: hasStates ? statesOf(terms, tables) : undefined,
    };
    return { line };
  };
}

export function packedWriter(terms: Terms, hasStates: boolean, games: number): Writer {
  const { rowsPerGame, observationSize: size } = terms;
  const rows = games * rowsPerGame;
  const width = terms.inputs[0].length;
  // Where each field starts: among the floats, and then among the bytes.
  const rewards = rows * size;
  const finals = rewards + rows;
  const masks = 4 * (finals + rows * size);
  const seats = masks + rows * width;
  const [terminated, truncated, winners] = [seats + rows, seats + 2 * rows, seats + 3 * rows];
  const bytes = new Uint8Array(winners + rows);
  const floats = new Float32Array(bytes.buffer, 0, masks / 4);
  const put = (numbers: readonly number[], from: number): void => {
    for (let i = 0; i < size; i++) floats[from + i] = numbers[i] as number;
  };
  return (tables) => {
    bytes.fill(0, 4 * finals);
    let row = 0;
    for (const table of tables) {
      const { ending, reward } = table;
      for (let offset = 0; offset < rowsPerGame; offset++, row++) {
        const seat = (table.seat + offset) as Seat;
        put(table.observe(table.state, seat), row * size);
        floats[rewards + row] = offset ? 0 - reward : reward;
        markLegal(terms, table, seat, bytes, masks + row * width);
        bytes[seats + row] = seat;
        if (!ending) continue;
        put(table.observe(ending.state, (ending.seat + offset) as Seat), finals + row * size);
        bytes[(ending.isCutOff ? truncated : terminated) + row] = 1;
        bytes[winners + row] = ending.winner === "draw" ? 3 : ending.winner;
      }
    }
    const states = hasStates ? statesOf(terms, tables) : undefined;
    return { line: { bytes: bytes.length, states }, bytes };
  };
}
