// The list of games that the user has added, as text.

import { printable } from "@ballpark/ascii-renderer";
import { type ParseError, parse } from "jsonc-parser";
import { placeIn, syntaxCause } from "../json-faults.ts";
import type { GameEntry } from "./entry.ts";

const VERSION = 1;

/** Enough of a game for a menu, so that listing it runs none of its code. */
export interface ListedGame {
  readonly id: string;
  readonly title: string;
  readonly about: string;
  /** Its module. A built-in game has none. */
  readonly path?: string | undefined;
}

export function listingOf({ game, title, about, path }: GameEntry): ListedGame {
  return { id: game.id, title, about, path };
}

/** Throws an error that gives the cause. */
export function parseAddedGames(text: string): ListedGame[] {
  if (text.trim() === "") return [];
  const errors: ParseError[] = [];
  const { version, games } = parse(text, errors, { allowTrailingComma: true }) ?? {};
  if (errors[0]) throw new Error(`${placeIn(text, errors[0].offset)}: ${syntaxCause(errors[0])}`);
  if (version > VERSION) throw new Error("it is from a newer Ballpark");
  if (Number(version) !== VERSION || !Array.isArray(games))
    throw new Error('it must be {"version": 1, "games": [...]}');
  return games.map((game, index) => {
    const { id, path } = game ?? {};
    const [title, about] = [game?.title || id, game?.about ?? ""];
    if ([id, title, about, path].every((field) => typeof field === "string"))
      return { id: id.trim(), title: printable(title, 32, "..."), about: printable(about), path };
    throw new Error(`game ${index + 1} needs an "id" and a "path", as text`);
  });
}

export function addedGamesText(games: readonly ListedGame[]): string {
  return `${JSON.stringify({ version: VERSION, games }, null, 2)}\n`;
}
