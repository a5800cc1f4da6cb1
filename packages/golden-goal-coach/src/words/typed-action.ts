import { type Action, type Position, zoneName, zoneOf } from "@ballpark/golden-goal";
import { tidy } from "@ballpark/play/plain";
import { DIRECTIONS, stepFrom } from "./directions.ts";

const COMMANDS = [
  "help",
  "hint",
  "why",
  "coach",
  "undo",
  "pause",
  "draw",
  "resign",
  "quit",
] as const;
export type Command = (typeof COMMANDS)[number];

const ALIASES = new Map(
  Object.entries({
    h: "help",
    "?": "hint",
    u: "undo",
    takeback: "undo",
    q: "quit",
    exit: "quit",
    k: "kick",
    shoot: "kick",
  }),
);
const COMPASS_WORDS = { north: "n", south: "s", east: "e", west: "w" };

/**
 * Two whole numbers, with a comma, semicolon or space between, in brackets or not. Brackets show
 * that it is a pair, so within them a full stop, colon or slash will do as well.
 */
export function parsePair(text: string): [number, number] | undefined {
  const tidied = tidy(text);
  const inner = tidied.replace(/^[([{<] ?| ?[)\]}>]$/g, "");
  const pair = inner === tidied ? inner : inner.replace(/[.。:/]/, ",");
  const match = /^(-?\d{1,9})(?: ?[,;、،] ?| )(-?\d{1,9})$/.exec(pair);
  return match ? [Number(match[1]), Number(match[2])] : undefined;
}

/** The action or command in a line, or `undefined` if it is neither. The action may be illegal. */
export function parseTyped(
  line: string,
  position: Position,
): { input: Action } | { command: Command } | undefined {
  const text = tidy(line).replace(/^(move|go|run|dribble) (to )?/, "");
  const pair = parsePair(text);
  if (pair) return { input: zoneName(pair) };

  const joined = text.replace(/[ _-]/g, "");
  const word = ALIASES.get(joined) ?? joined;
  if (word === "kick") return { input: "kick" };
  const command = COMMANDS.find((each) => each === word);
  if (command) return { command };

  const short = Object.entries(COMPASS_WORDS).reduce(
    (rest, [long, letter]) => rest.replace(long, letter),
    word,
  );
  const direction = DIRECTIONS.find(({ name, compass, arrow }) => {
    const parts = name.split("-");
    return short === compass || [arrow, parts.join(""), parts.reverse().join("")].includes(word);
  });
  return direction && { input: zoneName(stepFrom(zoneOf(position, position.turn), direction)) };
}

/** A position as the flags of `ballpark analyze`. */
export function positionFlags({ p1, p2, ball, turn, skill }: Position): string {
  return `--p1 ${p1} --p2 ${p2} --ball ${ball} --turn ${turn}${skill ? ` --skill ${skill}` : ""}`;
}
