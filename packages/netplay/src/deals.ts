// The seed of a match that begins with a deal comes from a secret of each side. A side's secrets are
// a chain, each the hash of the next, so its first commits it to those of all the rematches.
import type { Game, Seat } from "@ballpark/core";
import { Random } from "@ballpark/rng-clock";
import { demand } from "./errors.ts";
import { NET_LIMITS } from "./messages.ts";
import { hash } from "./secrets.ts";

/** What a side needs to deal any match of a connection. */
export interface Chains {
  /** The far end of this side's chain. */
  readonly root: string;
  /** The other side's first secret: the host's is number 0, and the guest's number 1. */
  readonly anchor: string;
}

/** Whether a game has secrets, or uses chance before its first step. */
export function isDealt<Config>(game: Game<Config>, config: Config): boolean {
  if (game.view) return true;
  const random = new Random("");
  const before = random.save().join();
  game.start(config, random);
  return random.save().join() !== before;
}

/** A side's secret for the match of this number. */
export function secretOf(root: string, match: number): string {
  return hashAgain(root, NET_LIMITS.deals - match);
}

/** Throws unless this is the secret that the seat has committed to for the match. */
export function checkSecret(
  secret: string | undefined,
  { anchor }: Chains,
  seat: Seat,
  match: number,
): asserts secret is string {
  demand(
    secret && match <= NET_LIMITS.deals && hashAgain(secret, match - seat + 1) === anchor,
    "changed its deal after committing to it",
  );
}

function hashAgain(secret: string, times: number): string {
  let result = secret;
  for (let done = 0; done < times; done++) result = hash(result);
  return result;
}
