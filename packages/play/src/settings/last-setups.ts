import type { Options } from "@ballpark/plugin";
import type { Section } from "../games/entry.ts";
import type { Values } from "../games/options.ts";
import { offersOf } from "../games/options.ts";

/** What was last chosen in each game's menu, by the game's id. */
export const SETUPS: Section<Readonly<Record<string, Values>>> = {
  name: "setups",
  parse(stored = {}) {
    const isRecord = (value: unknown): value is object =>
      typeof value === "object" && value !== null && !Array.isArray(value);
    if (isRecord(stored) && Object.values(stored).every(isRecord))
      return stored as Record<string, Values>;
    throw new Error('"setups" must hold an object for each game');
  },
  merge: (ours, theirs) => ({ ...theirs, ...ours }),
};

/** Those of the remembered choices that a menu still offers. A file can name no module in this way. */
export function stillOffered(options: Options, remembered: Values = {}): Values {
  return Object.fromEntries(
    Object.entries(options).flatMap(([name, option]) =>
      offersOf(option).some(([value]) => value === remembered[name])
        ? [[name, remembered[name]]]
        : [],
    ),
  );
}
