import { ofSeat, type Pair } from "@ballpark/core";
import { BestReply, kickOff, type Policy, type Position } from "@ballpark/golden-goal";
import type { Pacer } from "./pacer.ts";

/** The bot's edge in one seat, from its own side. */
export interface SeatEdges {
  readonly kickingOff: number;
  readonly receiving: number;
}

/** The best replies to a bot in seat 1 and in seat 2. */
export class Replies {
  readonly #replies: Pair<BestReply>;
  readonly #skill: Position["skill"];

  static async to(policy: Policy, skill: boolean, pacer: Pacer): Promise<Replies> {
    const replies = new Replies(policy, skill);
    for (const reply of replies.#replies) while (!reply.solveSome()) await pacer.rest();
    return replies;
  }

  private constructor(policy: Policy, skill: boolean) {
    this.#replies = [new BestReply(policy, 1, { skill }), new BestReply(policy, 2, { skill })];
    this.#skill = skill ? [0, 0] : null;
  }

  get worstCase(): Pair<SeatEdges> {
    const [one, two] = this.#replies;
    const [first, second] = [kickOff(1, this.#skill), kickOff(2, this.#skill)];
    return [
      { kickingOff: one.edge(first), receiving: one.edge(second) },
      { kickingOff: two.edge(second), receiving: two.edge(first) },
    ];
  }

  /** The reply to the bot that is to act there. */
  at(position: Position): BestReply {
    return ofSeat(this.#replies, position.turn);
  }

  /** How often the bot has to act there in a game: the mean over both seats and both kick-offs. */
  visits(position: Position): number {
    const reply = this.at(position);
    return (reply.visits(position, 1) + reply.visits(position, 2)) / 4;
  }
}
