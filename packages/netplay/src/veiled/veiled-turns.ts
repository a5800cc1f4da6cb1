// Turns in a game with secrets. The messages are those of any turn-based match, but the host's
// input is left out of them, and its mask takes the place of the host's secret or salt.
import { HIDDEN, type Inputs, type Move, resignation } from "@ballpark/core";
import { demand } from "../errors.ts";
import type { Message } from "../messages.ts";
import type { Entry } from "../move-log.ts";
import type { Revealed, Wire } from "../round.ts";
import type { Choice } from "../sealed-choices.ts";
import { whyNotPlayable } from "../turn-rules.ts";
import { type TimedMove, Turns } from "../turns.ts";
import type { Veil } from "./veil.ts";
import type { Witness } from "./witness.ts";

abstract class VeiledTurns<Config, State, Input extends string, Event> extends Turns<
  Config,
  State,
  Input,
  Event
> {
  /** The log has what the guest was told, in place of the moves. */
  protected override note(): void {}

  /** A checksum would let the guest test its guesses. */
  protected override sumOf(): string {
    return "";
  }
}

/** The side that has the whole state. */
export class VeiledHost<
  Config = unknown,
  State = unknown,
  Input extends string = string,
  Event = unknown,
> extends VeiledTurns<Config, State, Input, Event> {
  readonly veil: Veil<Config, State, Input, Event>;
  #sealedInput: string | undefined;
  #isCutShort = false;

  constructor(veil: Veil<Config, State, Input, Event>, wire: Wire) {
    super(veil.match, wire);
    this.veil = veil;
    veil.tell(2, (piece) => {
      if (this.#isCutShort) return;
      this.log.add({ piece });
      wire.send({ type: "piece", piece });
    });
  }

  override beforeLastWords(): void {
    this.veil.lift();
    this.#isCutShort = true;
  }

  protected override needsRoll({ call }: Inputs): boolean {
    return call === undefined || this.match.game.calls(this.match.state).includes(call);
  }

  protected override secretFor({ p1 }: Inputs): string {
    return this.veil.mask(1, p1);
  }

  protected override choiceOf(input: string): Choice {
    this.#sealedInput = input;
    return { input: HIDDEN, salt: this.veil.mask(1, input) };
  }

  protected override opened(inputs: Inputs): Inputs {
    return { ...inputs, p1: this.#sealedInput };
  }

  protected override shown(inputs: Inputs): Inputs {
    return inputs.p1 === undefined ? inputs : { p1: HIDDEN };
  }

  protected override settle(move: TimedMove): void {
    this.play(this.veil.keyed(move as Move<Input>) as TimedMove);
  }
}

/** The side that has only its views, and checks them when the match is over. */
export class VeiledGuest<
  Config = unknown,
  State = unknown,
  Input extends string = string,
  Event = unknown,
> extends VeiledTurns<Config, State, Input, Event> {
  readonly #witness: Witness<Config, State, Input, Event>;
  /** The step that both sides are bound to, and the host's mask for it. */
  #settled: { readonly move: TimedMove; readonly mask: string | undefined } | undefined;

  constructor(witness: Witness<Config, State, Input, Event>, wire: Wire) {
    super(witness.match, wire);
    this.#witness = witness;
    for (const piece of witness.opening) this.log.add({ piece });
  }

  override get revealed(): Revealed<Input> | undefined {
    return this.#witness.revealed;
  }

  override receive(message: Message): void {
    if (message.type === "piece") this.#hear(message.piece);
    else super.receive(message);
  }

  override hearLate(piece: string): void {
    // The rest may be of a rematch that crossed the goodbye.
    if (this.revealed) return;
    this.#witness.hear(piece);
    this.wire.changed();
  }

  override restore(entries: readonly Entry[]): void {
    for (const { piece = "" } of entries.slice(this.log.moves.length)) {
      this.log.add({ piece });
      const step = this.#witness.hear(piece);
      if (!step) continue;
      demand(!whyNotPlayable(this.match, step.move), "played an illegal move");
      this.confirm(step.move);
    }
  }

  /** Only the whole state tells, so the host's word stands until the end. */
  protected override dueCall(_: number, claimed?: string): string | undefined {
    return claimed;
  }

  protected override settle(move: TimedMove, mask?: string): void {
    this.#settled = { move, mask };
    this.await({ awaits: "view", move });
  }

  #hear(piece: string): void {
    this.log.add({ piece });
    const step = this.#witness.hear(piece);
    if (!step) return;
    demand(this.#settled, "sent a message out of turn");
    const { move, mask = step.masks[0] } = this.#settled;
    this.#settled = undefined;
    const isSame = (["p1", "p2", "call", "at"] as const).every((is) => move[is] === step.move[is]);
    demand(
      isSame && move.key === step.toss && mask === step.masks[0],
      "changed its move after committing to it",
    );
    const { call } = move;
    demand(
      !call || step.isDue || call === resignation(1) || this.wishes.has(2, { call }),
      "made a move that was not its to make",
    );
    this.play(step.move);
  }
}
