import type { Bot, BotView } from "@ballpark/core";
import { distance, zoneNamed } from "./field.ts";
import type { Action, Position } from "./position.ts";

/** Kicks whenever it can, else takes a step that leaves it the fewest moves from the ball. */
function medium({ state, legal, random }: BotView<Position, Action>): Action {
  if (legal.includes("kick")) return "kick";
  const gap = (action: Action): number =>
    action === "kick" ? Infinity : distance(zoneNamed(action), state.ball);
  const least = Math.min(...legal.map(gap));
  return random.pick(legal.filter((action) => gap(action) === least));
}

/** The built-in bots. */
export const bots: Readonly<Record<"medium", Bot<Position, Action>>> = { medium };
