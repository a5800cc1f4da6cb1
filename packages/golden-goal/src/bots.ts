import { type Bot, type BotView, randomBot } from "@ballpark/core";
import { distance, zoneNamed } from "./field.ts";
import type { Action, Position } from "./position.ts";
import { rateActions } from "./solver.ts";

const EASY_WANDERS = 0.45;
const HARD_SLIPS = 0.3;
const HARD_WORST_LOSS = 0.15;

/** Plays like `medium`, but often takes any action at all. */
function easy(view: BotView<Position, Action>): Action {
  return view.random.float() < EASY_WANDERS ? randomBot(view) : medium(view);
}

/** Kicks whenever it can, else takes a step that leaves it the fewest moves from the ball. */
function medium({ state, legal, random }: BotView<Position, Action>): Action {
  if (legal.includes("kick")) return "kick";
  const gap = (action: Action): number =>
    action === "kick" ? Infinity : distance(zoneNamed(action), state.ball);
  const least = Math.min(...legal.map(gap));
  return random.pick(legal.filter((action) => gap(action) === least));
}

/** Plays best, but now and then takes any action that costs little. */
function hard(view: BotView<Position, Action>): Action {
  return pickWithin(view, view.random.float() < HARD_SLIPS ? HARD_WORST_LOSS : 0);
}

function pickWithin({ state, random }: BotView<Position, Action>, maxLoss: number): Action {
  return random.pick(rateActions(state).filter(({ loss }) => loss <= maxLoss)).action;
}

/** The name of a built-in bot. */
export type BotName = "random" | "easy" | "medium" | "hard" | "perfect";

/** The built-in bots, weakest first. `hard` and `perfect` solve the game when first asked. */
export const bots: Readonly<Record<BotName, Bot<Position, Action>>> = {
  random: randomBot,
  easy,
  medium,
  hard,
  perfect: (view) => pickWithin(view, 0),
};
