import type { Game } from "@ballpark/core";
import type { Extras, GameEntry } from "@ballpark/play/games/entry.ts";
import type { HasScreens } from "./match/game-screens.ts";

/** A game's extras, with those that need React. */
export interface UiExtras<G extends Game = Game> extends Extras<G>, Partial<HasScreens<G>> {}

/** A game as the screens see it. */
export interface UiEntry<G extends Game = Game> extends GameEntry<G> {
  readonly extras?: UiExtras<G>;
}
