import type { Match, Seat, Snapshot } from "@ballpark/core";
import { NET_LIMITS } from "./messages.ts";
import { Prediction } from "./prediction.ts";
import { type Intent, isLegal } from "./tick-inputs.ts";

/**
 * Tells a peer's nonsense from an input that only a wrong guess made illegal. This side knows all
 * that the peer knew when it chose, so it can work out the very state that the peer saw.
 */
export class InputCheck {
  readonly #match: Match;
  readonly #peer: Seat;
  /** The latest confirmed ticks, by their number. */
  readonly #ticks = new Map<
    number,
    { readonly before: Snapshot; readonly local: Intent; readonly remote: Intent }
  >();

  constructor(match: Match, peer: Seat) {
    this.#match = match;
    this.#peer = peer;
  }

  /** Call it before each tick is confirmed. */
  note(local: Intent, remote: Intent): void {
    const before = this.#match.snapshot();
    this.#ticks.set(before.steps, { before, local, remote });
    this.#ticks.delete(before.steps - NET_LIMITS.ticksAhead - 1);
  }

  /**
   * Whether an honest peer could have sent this after its `unconfirmed` intents, when it was
   * `lead` ticks beyond what it had from this side.
   */
  allows(intent: Intent, lead: number, unconfirmed: readonly Intent[]): boolean {
    const { game, state, steps } = this.#match;
    if (isLegal(game, state, this.#peer, intent)) return true;

    const start = steps + unconfirmed.length - Math.max(0, lead);
    const from = start === steps ? this.#match.snapshot() : this.#ticks.get(start)?.before;
    if (!from) return false;
    if (isLegal(game, from.state, this.#peer, intent)) return true;

    const confirmed = Array.from(
      { length: steps - start },
      (_, i) => this.#ticks.get(start + i)?.remote,
    );
    const seen = new Prediction(this.#match, this.#peer);
    seen.replay(from, [...confirmed, ...unconfirmed], this.#ticks.get(start - 1)?.local);
    return intent === seen.idle || isLegal(game, seen.state, this.#peer, intent);
  }
}
