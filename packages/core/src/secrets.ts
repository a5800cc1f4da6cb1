// What a seat may know of a match that is still being played. In a game with no `view`, that is everything.
import { Random } from "@ballpark/rng-clock";
import type { BotView, Game, Seat, Step } from "./game.ts";
import type { Move } from "./match.ts";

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

/** A move as a seat hears of it: without the other side's input, and without the key of its roll. */
export function moveFor<Input extends string>(
  game: Pick<Game, "view">,
  move: Move<Input>,
  seat: Seat | null,
): Move<Input> {
  if (!game.view) return move;
  const { p1, p2, call, at } = move;
  return { p1: seat === 1 ? p1 : undefined, p2: seat === 2 ? p2 : undefined, call, at };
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

/**
 * A stream of a match's seed that a bot may be given. An ordinary stream can be run backwards to
 * the deal, the rolls and every other stream. Two laid over each other cannot.
 */
export function botRandom(
  { game, seed }: { readonly game: Pick<Game, "view">; readonly seed: string },
  ...labels: readonly (string | number)[]
): Random {
  const random = new Random(seed, ...labels);
  if (!game.view) return random;
  const veil = new Random(seed, "veil", ...labels).save();
  return Random.restore(random.save().map((word, index) => word ^ (veil[index] as number)));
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
