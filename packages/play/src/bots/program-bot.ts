import type { ChannelBotOptions, OpenChannel } from "@ballpark/arena";
import { ChannelBot } from "@ballpark/arena";
import type { BotView, Game } from "@ballpark/core";

/** What a program is asked. With the last two fields, a trained policy can answer without knowing the rules. */
export function actMessage(game: Game, { seat, state, legal }: Omit<BotView, "random">): object {
  const inputs = (seat === 2 && game.mirroredInputs) || game.inputs;
  const observation = game.observe?.(state, seat);
  const actions = inputs && legal.map((input) => inputs.indexOf(input));
  return { type: "act", seat, state, legal, observation, actions };
}

/** An `exec:` bot. */
export class ProgramBot extends ChannelBot {
  readonly #game: Game;

  constructor(game: Game, name: string, open: OpenChannel, options: ChannelBotOptions) {
    super(name, open, options);
    this.#game = game;
  }

  protected override question(view: BotView): object {
    return actMessage(this.#game, view);
  }
}
