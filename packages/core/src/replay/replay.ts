import type { Pair, Winner } from "../game.ts";
import type { Move } from "../match.ts";

export const FORMAT = "ballpark-replay";
export const VERSION = 1;

/** The most that a replay may hold. Real games stay far below: an hour of Pong is 216,000 steps. */
export const REPLAY_LIMITS = {
  bytes: 32 * 1024 * 1024,
  lineLength: 16_384,
  steps: 5_184_000,
  textLength: 256,
  seedLength: 1024,
  tags: 32,
  /** Different inputs in a real-time game. Pong has about ten. */
  inputs: 10_000,
};

/** Someone who played. Both fields come from the file, so they are text to show and nothing more. */
export interface Player {
  readonly name: string;
  /** What sat in the seat, such as `human` or a bot's name. */
  readonly who: string;
}

/** What a replay says about its match before the first move. */
export interface ReplayHeader {
  /** The game's `id`. */
  readonly game: string;
  /** The game's `rulesVersion`. */
  readonly rules: number;
  readonly config: Readonly<Record<string, unknown>>;
  readonly seed: string;
  readonly players: Pair<Player>;
  /** When the match began, in ISO 8601, or empty. */
  readonly started: string;
}

/** How a recorded match ended. */
export interface ReplayEnd {
  readonly winner: Winner;
  readonly steps: number;
  readonly score: Pair<number>;
  /** How often the referee made each call. */
  readonly calls: Readonly<Record<string, number>>;
}

/** What the first and last lines of a replay tell. */
export interface ReplaySummary extends ReplayHeader {
  /** Labels that the recording program gave the match, such as `coached`. */
  readonly tags: readonly string[];
  /** `null` if the match is unfinished. */
  readonly end: ReplayEnd | null;
}

/** A replay whose text is intact. {@link Playback} checks it against the rules. */
export interface Replay extends ReplaySummary {
  readonly moves: readonly Move[];
  /** Milliseconds of play, if the match was left some time after its last move. */
  readonly leftAt?: number | undefined;
  /** The state's checksum after so many steps, and the line of the file that says so. */
  readonly checkpoints: readonly {
    readonly steps: number;
    readonly state: string;
    readonly line: number;
  }[];
}

/** Why a replay cannot be used. */
export class ReplayError extends Error {
  override readonly name = "ReplayError";
  /** `foreign` is not a replay at all; `too-new` needs a later version of the format or rules. */
  readonly kind: "foreign" | "damaged" | "too-new" | "too-big";

  /** The message goes on from a file's name: "is damaged at line 3". */
  constructor(kind: ReplayError["kind"], message: string) {
    super(message);
    this.kind = kind;
  }
}

export function damaged(line: number | "the end", why: string): ReplayError {
  // The cause may quote the file.
  const cause = why.slice(0, 160).replace(/[^ -~]/g, "?");
  return new ReplayError(
    "damaged",
    `is damaged at ${line === "the end" ? line : `line ${line}`}: ${cause}`,
  );
}
