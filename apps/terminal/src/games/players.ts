import { randomBytes } from "node:crypto";
import { basename } from "node:path";
import type { Pair, Seat } from "@ballpark/core";
import type { Settings } from "../settings.ts";
import type { Who } from "./entry.ts";

export const HUMAN = "human";

/** What to call each side. A lone person has the first name, whichever seat they take. */
export function namesOf(
  who: Pair<Who>,
  { name, name2 }: Pick<Settings, "name" | "name2">,
): Pair<string> {
  const nameOf = (sitter: Who, seat: Seat): string => {
    if (sitter === HUMAN) return seat === 2 && who[0] === HUMAN ? name2 : name;
    return `${basename(sitter)} bot${who[0] === who[1] ? ` ${seat}` : ""}`;
  };
  return [nameOf(who[0], 1), nameOf(who[1], 2)];
}

export function freshSeed(): string {
  return randomBytes(8).toString("hex");
}

/** A rematch must not repeat the luck of the last game, but with `--seed` it is still repeatable. */
export function rematchSeed(seed: string | undefined): string | undefined {
  return seed === undefined ? undefined : `${seed}+`;
}
