// The list of games that the user has added, as text.

import { printable } from "@ballpark/ascii-renderer";
import {
  applyEdits,
  createScanner,
  findNodeAtLocation,
  getNodeValue,
  modify,
  type Node,
  type ParseError,
  parse,
  parseTree,
} from "jsonc-parser";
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
  /** It has a say in its high scores, so the records load it. */
  readonly ranks?: true | undefined;
}

export function listingOf(entry: GameEntry): ListedGame {
  const { game, title, about, path, highScoreOf, isEndless } = entry;
  return { id: game.id, title, about, path, ranks: highScoreOf || isEndless ? true : undefined };
}

/** A faulty game is skipped, and goes to `onFault`. Any other fault throws an error that gives the cause. */
export function parseAddedGames(text: string, onFault?: (fault: string) => void): ListedGame[] {
  if (text.trim() === "") return [];
  const errors: ParseError[] = [];
  const { version, games } = parse(text, errors, { allowTrailingComma: true }) ?? {};
  if (errors[0]) throw new Error(`${placeIn(text, errors[0].offset)}: ${syntaxCause(errors[0])}`);
  if (version > VERSION) throw new Error("it is from a newer Ballpark");
  if (Number(version) !== VERSION || !Array.isArray(games))
    throw new Error('it must be {"version": 1, "games": [...]}');
  return games.flatMap((stored, index) => {
    const game = listed(stored);
    if (!game) onFault?.(`game ${index + 1} needs an "id" and a "path", as text`);
    return game ?? [];
  });
}

function listed(game: Partial<Record<keyof ListedGame, unknown>> | null): ListedGame | undefined {
  const { id, path, title, about, ranks } = game ?? {};
  if (typeof id !== "string" || typeof path !== "string") return undefined;
  return {
    id: id.trim(),
    title: printable((typeof title === "string" && title) || id, 32, "..."),
    about: typeof about === "string" ? printable(about) : "",
    path,
    ranks: ranks === true || undefined,
  };
}

/** A sound list without some games, and with one more. Its comments and all else in it stay. */
export function withGames(
  text: string,
  isRemoved: (game: ListedGame) => boolean,
  added?: ListedGame,
): string {
  let edited = text.trim() ? text : `{\n  "version": ${VERSION},\n  "games": []\n}\n`;
  const nodes = findNodeAtLocation(parseTree(edited) as Node, ["games"])?.children ?? [];
  // From the end, so that the places of those before stay as they are.
  for (const [index, node] of [...nodes.entries()].reverse()) {
    const game = listed(getNodeValue(node));
    if (game && isRemoved(game)) edited = without(edited, node, nodes[index - 1]);
  }
  if (!added) return edited;
  const formattingOptions = { insertSpaces: true, tabSize: 2 };
  return applyEdits(edited, modify(edited, ["games", -1], added, { formattingOptions }));
}

/** Takes out an item and one comma. The library's own removal takes the comments around it too. */
function without(text: string, item: Node, before: Node | undefined): string {
  const commaAfter = ({ offset, length }: Node): number | undefined => {
    const scanner = createScanner(text, true);
    scanner.setPosition(offset + length);
    scanner.scan();
    return text[scanner.getTokenOffset()] === "," ? scanner.getTokenOffset() : undefined;
  };
  const comma = commaAfter(item) ?? (before && commaAfter(before));
  const end = item.offset + item.length;
  // An item on lines of its own leaves no blank one.
  const isAlone = /^[ \t]*,?[ \t]*\r?\n/.test(text.slice(end));
  const start = isAlone ? text.slice(0, item.offset).trimEnd().length : item.offset;
  const edits = [{ offset: start, length: end - start, content: "" }];
  if (comma !== undefined) edits.push({ offset: comma, length: 1, content: "" });
  return applyEdits(text, edits);
}
