// What a seat may know of a match that is still being played. In a game with no `view`, that is everything.
import { Random } from "@ballpark/rng-clock";
import type { BotView, Game, Seat, Step } from "./game.ts";
import type { Move } from "./match.ts";
import { oneWay } from "./one-way.ts";

/** A state as a seat sees it. `null` is a spectator. */
export function viewOf<State>(
  game: Pick<Game<unknown, State>, "view">,
  state: State,
  seat: Seat | null,
): State {
  return game.view ? game.view(state, seat) : state;
}

/** A step's events as a seat hears of them. Without `viewEvent`, those that are text are the public ones. */
export function eventsFor<Event>(
  game: Pick<Game<unknown, unknown, string, Event>, "view" | "viewEvent">,
  events: Step<unknown, Event>["events"],
  seat: Seat | null,
): readonly Event[] {
  if (!game.view) return events;
  if (!game.viewEvent) return events.filter((event) => typeof event === "string");
  return events.map((event) => game.viewEvent?.(event, seat)).filter((seen) => seen !== undefined);
}

/** Stands for an input that a seat may not know. */
export const HIDDEN = "";

/** A move as a seat hears of it: the other side's input is {@link HIDDEN}, and its roll has no key. */
export function moveFor<Input extends string>(
  game: Pick<Game, "view">,
  move: Move<Input>,
  seat: Seat | null,
): Move<Input> {
  if (!game.view) return move;
  const { p1, p2, call, at } = move;
  const heard = (input: Input | undefined, owner: Seat): Input | undefined =>
    owner === seat || input === undefined ? input : (HIDDEN as Input);
  return { p1: heard(p1, 1), p2: heard(p2, 2), call, at };
}

/** What the bot in a seat is shown. */
export function botView<State, Input extends string>(
  game: Pick<Game<unknown, State, Input>, "legal" | "view">,
  state: State,
  seat: Seat,
  random: Random,
): BotView<State, Input> {
  return { state: viewOf(game, state, seat), seat, legal: game.legal(state, seat), random };
}

/** A stream of a match's seed that a bot may be given. An ordinary one can be run backwards to the seed. */
export function botRandom(
  { game, seed }: { readonly game: Pick<Game, "view">; readonly seed: string },
  ...labels: readonly (string | number)[]
): Random {
  return game.view ? oneWay(seed, ...labels) : new Random(seed, ...labels);
}

/** Whether a state has the shape of its view, but for what the view leaves out or sets to `null`. */
export function fillsIn(state: unknown, view: unknown): boolean {
  if (state === view || view === null || view === undefined) return true;
  if (typeof state !== typeof view || Array.isArray(state) !== Array.isArray(view)) return false;
  return (
    typeof view !== "object" ||
    Object.entries(view).every(([name, part]) => fillsIn(Object(state)[name], part))
  );
}
