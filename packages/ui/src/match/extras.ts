import type { Game } from "@ballpark/core";
import type { CommandExtras } from "@ballpark/play/game-command.ts";
import type { GameEntry } from "@ballpark/play/games/entry.ts";
import type { PlainExtras } from "@ballpark/play/plain/format.ts";
import type { HasScreens } from "./game-screens.ts";

/** All of a game's extras. */
export interface UiExtras<G extends Game = Game>
  extends CommandExtras,
    PlainExtras<G>,
    Partial<HasScreens<G>> {}

/** A game as the screens see it. */
export interface UiEntry<G extends Game = Game> extends GameEntry<G> {
  readonly extras?: UiExtras<G>;
}
