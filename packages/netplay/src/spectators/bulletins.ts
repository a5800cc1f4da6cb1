// What a host and a spectator say to each other.

import * as v from "valibot";
import { count, kind, name, PROTOCOL, piece, text } from "../messages.ts";

/** What spectators may cost a host. */
export const WATCH_LIMITS = {
  /** Spectators at once. */
  spectators: 64,
  /** Texts that may be on their way to one spectator. */
  unconfirmed: 128,
  /** How long either side waits to hear from the other. */
  silenceMs: 5000,
};

/** The most steps in one run. */
export const RUN_LENGTH = 3600;

export const WATCH = kind("watch", {
  protocol: v.literal(PROTOCOL),
  code: text,
  games: v.record(text, count),
});

/** All that a spectator may say once it is in: how many texts it has had. */
export const SEEN = kind("seen", { count });

export const ADMISSION = v.variant("type", [
  kind("watching", { game: text }),
  kind("refused", { reason: v.picklist(["version", "game", "code", "slow-down", "full", "gone"]) }),
]);

const move = v.strictObject({
  p1: v.optional(text),
  p2: v.optional(text),
  call: v.optional(text),
  at: v.optional(count),
  key: v.optional(text),
});

export const BULLETIN = v.variant("type", [
  kind("match", {
    id: text,
    names: v.tuple([name, name]),
    config: v.record(text, v.unknown()),
    deal: v.optional(v.array(v.number())),
  }),
  kind("piece", { from: count, piece, behind: v.boolean() }),
  kind("moves", {
    from: count,
    runs: v.array(v.tuple([v.pipe(count, v.minValue(1), v.maxValue(RUN_LENGTH)), move])),
    sum: text,
    behind: v.optional(v.boolean()),
  }),
  kind("status", { play: v.picklist(["waiting", "on", "paused", "offline"]), spectators: count }),
  kind("end", {
    why: v.picklist(["left", "claimed-1", "claimed-2", "called-off", "abandoned", "closed"]),
  }),
]);

export type Bulletin = v.InferOutput<typeof BULLETIN>;

/** What the players are doing: `waiting` for the guest, playing `on`, `paused`, or `offline` from each other. */
export type PlayStatus = "waiting" | "on" | "paused" | "offline";

/**
 * Why there is no more to watch: a player `left`, a seat `claimed` the win or the match was `called-off`
 * while one was away, it was `abandoned` after a fault or a lost line, or the host `closed` its door.
 */
export type WatchEnding =
  "left" | "claimed-1" | "claimed-2" | "called-off" | "abandoned" | "closed";

export function encode(bulletin: Bulletin): string {
  return JSON.stringify(bulletin);
}
