import { basename } from "node:path";
import type { Pair, Seat } from "@ballpark/core";
import type { Settings } from "../settings.ts";
import { HUMAN } from "./bot-loader.ts";

/** What to call each side. A lone person has the first name, whichever seat they take. */
export function namesOf(
  [{ who: first }, { who: second }]: Pair<{ readonly who: string }>,
  { name, name2 }: Pick<Settings, "name" | "name2">,
): Pair<string> {
  const nameOf = (sitter: string, seat: Seat): string => {
    if (sitter === HUMAN) return seat === 2 && first === HUMAN ? name2 : name;
    return `${basename(sitter)} bot${first === second ? ` ${seat}` : ""}`;
  };
  return [nameOf(first, 1), nameOf(second, 2)];
}

export function freshSeed(): string {
  return Buffer.from(crypto.getRandomValues(new Uint8Array(8))).toString("hex");
}

/** A rematch must not repeat the luck of the last game, but with `--seed` it is still repeatable. */
export function rematchSeed(seed: string | undefined): string | undefined {
  return seed === undefined ? undefined : `${seed}+`;
}
