// Two friends, Ann the host and Bob the guest, on one network in memory.
import { type Move, parseReplay } from "@ballpark/core";
import { expect } from "vitest";
import { type MemoryStore, type Options, oneNetwork, type Run, runPiped, start } from "./start.ts";

export const SMALL = { width: 60, height: 10 };

export function hostCall(game: string): string {
  return `host ${game} --port 0 --code open-sesame --name Ann`;
}

export function joinCall(port: number): string {
  return `join 127.0.0.1:${port} --code open-sesame --name Bob`;
}

/** The port in the line that a host shows. */
export function portIn(text: string): number | undefined {
  return Number(/ballpark join 127\.0\.0\.1:(\d+) --code/.exec(text)?.[1]) || undefined;
}

export interface Meeting {
  readonly ann?: Options;
  readonly bob?: Options;
  readonly oneWayMs?: number;
}

async function connect(game: string, flag: string, meeting: Meeting) {
  const shared = { ...oneNetwork(2 * (meeting.oneWayMs ?? 0)), piped: flag !== "--ascii" };
  const ann = start(`${hostCall(game)} ${flag}`, { ...shared, ...meeting.ann });
  const port = await ann.waitFor(() => portIn(ann.screen.text + ann.stdout + ann.stderr));
  const bob = start(`${joinCall(port)} ${flag}`, { ...shared, ...meeting.bob });
  const { lines } = shared.network;
  const fail = (silently: boolean) => () => {
    lines.isDown = true;
    lines.cut({ silently });
  };
  const restore = (): void => {
    lines.isDown = false;
  };
  const line = { cut: fail(false), silence: fail(true), restore };
  const stores = [ann.platform.store, bob.platform.store] as const;
  return { ann, bob, both: [ann, bob], stores, line };
}

/** On two ASCII screens. `game` is the game and its flags. */
export async function meet(game: string, meeting: Meeting = {}) {
  const friends = await connect(game, "--ascii", meeting);
  await bothShow(friends.both, /Press any key|to play/);
  return friends;
}

/** Golden Goal in lines of text. */
export async function meetPiped(voice: "--plain" | "--json", flags = "") {
  const friends = await connect(`golden-goal ${flags}`, voice, {});
  await says(friends.ann, "You are Player 1, Ann.");
  await says(friends.bob, "You are Player 2, Bob.");
  return friends;
}

export function says(side: Run, text: string): Promise<unknown> {
  return side.waitFor(() => (side.stdout + side.stderr).includes(text));
}

export function bothShow(runs: readonly Run[], text: string | RegExp): Promise<unknown> {
  return Promise.all(runs.map((run) => run.waitFor(text)));
}

/** Checks that each side's latest replay verifies as a whole game. */
export async function expectVerified(stores: readonly MemoryStore[]): Promise<void> {
  for (const store of stores) {
    const { status, stdout } = await runPiped("replay --verify", "", { store });
    expect([status, stdout]).toEqual([0, expect.stringContaining("is a whole game")]);
  }
}

export async function resultsIn(store: MemoryStore): Promise<unknown> {
  return (await runPiped("scores --json", "", { store })).json[0]?.results;
}

/** Every move of a store's first replay. */
export function movesIn({ replays: [first = ""] }: MemoryStore): readonly Move[] {
  return parseReplay(first).moves;
}
