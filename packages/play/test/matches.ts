// Small games, and matches of them on a platform in memory.
import { type Game, parseReplay } from "@ballpark/core";
import { MemoryPlatform, MemorySockets } from "@ballpark/platform/testing";
import { readPlugin } from "@ballpark/plugin";
import { ManualTime } from "@ballpark/rng-clock";
import { createContext } from "../src/context.ts";
import type { GameEntry } from "../src/games/entry.ts";
import type { Participant } from "../src/match/participants.ts";
import { RecordedMatch } from "../src/match/recorded-match.ts";
import { accept, invite } from "../src/online/invitations.ts";

export interface Count {
  readonly points: readonly [number, number];
  readonly steps: number;
  readonly called: string | null;
}

export const PERSON = { who: "human" };
export const botPlaying = (input: string) => ({ who: input, bot: { act: () => input } });

/** The first to three points wins. `add` gains one, and cannot be played at two points to nil. */
export function counting(together: boolean, rules: Partial<Game<unknown, Count>> = {}): GameEntry {
  const winner = ({ points: [a, b], called }: Count) =>
    called ? "draw" : a >= 3 ? 1 : b >= 3 ? 2 : null;
  const game = {
    id: "count",
    start: () => ({ points: [0, 0], steps: 0, called: null }),
    seats: (state: Count) => (winner(state) ? [] : together ? [1, 2] : [1 + (state.steps % 2)]),
    legal: ({ points }: Count) => (`${points}` === "2,0" ? ["wait"] : ["wait", "add"]),
    calls: (state: Count) => (winner(state) ? [] : ["draw", "time"]),
    step: ({ points: [a, b], steps }: Count, { p1, p2, call }: Record<string, string>) => ({
      state: {
        points: [a + Number(p1 === "add"), b + Number(p2 === "add")],
        steps: steps + 1,
        called: call ?? null,
      },
      events: [],
    }),
    winner,
    ...rules,
  };
  return { ...readPlugin({ game, draw() {} }, "count.mjs"), path: "count.mjs" };
}

export function localMatch(entry: GameEntry, ...participants: [Participant, Participant]) {
  const platform = new MemoryPlatform();
  const recorded = new RecordedMatch(createContext(platform, []), entry, {
    config: {},
    participants,
  });
  return { recorded, time: platform.time, store: platform.store };
}

/** A host and a guest, 100 ms apart. */
export async function onlineMatch(entry: GameEntry) {
  const time = new ManualTime();
  const network = new MemorySockets(time, { roundTripMs: 100 });
  const [host, guest] = ["Ann", "Bob"].map((name) =>
    createContext(new MemoryPlatform({ time, network, seed: name }), [], { name }),
  ) as [ReturnType<typeof createContext>, ReturnType<typeof createContext>];
  const invitation = await invite(host, entry, {}, { code: "code", port: 1 });
  const joining = accept(guest, { host: "127.0.0.1", port: 1 }, "code", [entry]);
  await new Promise((resolve) => setImmediate(resolve));
  time.advance(100);
  const games = await Promise.all([invitation.joined, joining]);
  const moves = () =>
    [host, guest].map(
      ({ platform: { store } }) =>
        parseReplay(store.readReplay(store.games()[0]?.path ?? "")).moves,
    );
  return { time, games, moves };
}
