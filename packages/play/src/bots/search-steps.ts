// A game's bots by name. Beside those that it lists, `search:STEPS` is its search with another budget.
import type { Bot } from "@ballpark/core";
import { UsageError } from "@ballpark/platform";
import type { GameEntry } from "../games/entry.ts";
import { whyNoSearch } from "../games/lent-bots.ts";

const SEARCH = "search:";
/** The tree of a longer search could fill the memory. */
const MOST_STEPS = 1_000_000;

/** The steps in a name of that form, if they are a number that a search takes. */
function stepsIn(name: string): number | undefined {
  const steps = Number(/^search:([1-9]\d*)$/.exec(name)?.[1]);
  return steps <= MOST_STEPS ? steps : undefined;
}

export function botIn(
  { bots, searchWith }: Pick<GameEntry, "bots" | "searchWith">,
  name: string,
): Bot | undefined {
  if (Object.hasOwn(bots, name)) return bots[name];
  const steps = stepsIn(name);
  return steps === undefined ? undefined : searchWith?.({ steps });
}

export function isSearch(name: string): boolean {
  return name === "search" || name.startsWith(SEARCH);
}

/** Throws the cause, if there is one to tell, why a game has no search of this name. */
export function refuseSearch(entry: GameEntry, name: string): void {
  const refusal = whyNoSearch(entry);
  if (refusal) throw new UsageError(refusal);
  if (entry.searchWith)
    throw new UsageError(
      `search:STEPS takes a whole number from 1 to ${MOST_STEPS}, not '${name.slice(SEARCH.length)}'.`,
    );
  if (entry.bots.search)
    throw new UsageError(`${entry.title} has a search bot of its own, which takes no steps.`);
}
