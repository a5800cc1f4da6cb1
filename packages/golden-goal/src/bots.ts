import { type Bot, type BotView, randomBot } from "@ballpark/core";
import { distance, isZone, perZone, type Zone, type ZoneName, zoneNamed } from "./field.ts";
import { type Action, movesFrom, type Position, zoneOf } from "./position.ts";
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
  const from = zoneOf(state, state.turn);
  // The rules' own list of moves has a known answer. A caller may bring any other list.
  if (legal === movesFrom(from) && isZone(state.ball)) return random.pick(chase(from)(state.ball));
  if (legal.includes("kick")) return "kick";
  return random.pick(nearest(legal as readonly ZoneName[], state.ball));
}

const chase = perZone((from) => perZone((ball) => nearest(movesFrom(from), ball)));

function nearest(moves: readonly ZoneName[], ball: Zone): readonly ZoneName[] {
  const gap = (move: ZoneName): number => distance(zoneNamed(move), ball);
  const least = Math.min(...moves.map(gap));
  return moves.filter((move) => gap(move) === least);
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
