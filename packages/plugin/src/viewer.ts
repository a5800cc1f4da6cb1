// All that a plug-in is given to show of a match comes through here, so that no screen can give a secret away.
import type { Game, Pair, Seat, Winner } from "@ballpark/core";
import { eventsFor, moveFor, viewOf } from "@ballpark/core";
import type { CompletePlugin } from "./plugin.ts";
import type { PlayedStep } from "./presentation.ts";

/** Rules know no names, so these stand for them in a sentence until it is shown. No text has such characters. */
const BLANKS = ["\ufdd0", "\ufdd1"] as const;

/** What a game with `view` has in place of some of its parts. */
export function secretParts(plugin: CompletePlugin): Partial<CompletePlugin> {
  const { commentary, drawStance, steering } = plugin;
  const sentenceOf = (event: unknown): string | undefined =>
    commentary ? commentary(event, BLANKS) : typeof event === "string" ? event : undefined;
  const game = { ...plugin.game, viewEvent: plugin.game.viewEvent ?? sentenceOf };
  return {
    game,
    commentary: plugin.game.viewEvent ? commentary : undefined,
    // These two speak for a seat, whoever is looking.
    drawStance:
      drawStance &&
      ((state, seat, recent) =>
        drawStance(viewOf(game, state, seat), seat, eventsFor(game, recent, seat))),
    steering: steering && {
      ...steering,
      track: (state, seat) => steering.track(viewOf(game, state, seat), seat),
    },
  };
}

/** A match that is being shown. On a guest, `match.game` has views for its states. */
export interface Shown {
  readonly entry: { readonly game: Game };
  readonly match: { readonly game: Game; readonly winner: Winner | null };
  readonly names: Pair<string>;
}

interface Moment {
  readonly state: unknown;
  readonly recent: readonly PlayedStep[];
  readonly progress?: number | undefined;
}

/** A match as one seat sees it, or as a spectator does. */
export class Viewer {
  readonly seat: Seat | null;
  readonly #shown: Shown;
  /** A frame has up to 150 steps, and all but the last were in the frame before. */
  readonly #steps = new WeakMap<PlayedStep, PlayedStep>();

  /** Where there is not just one person, the screen is a spectator's. */
  constructor(shown: Shown, people: readonly Seat[]) {
    this.#shown = shown;
    this.seat = (people.length === 1 && people[0]) || null;
  }

  /** Once the match has ended it is the whole state, if what can draw the view can draw that. */
  state(state: unknown): unknown {
    const { game, winner } = this.#shown.match;
    const view = viewOf(game, state, this.seat);
    return winner !== null && fillsIn(state, view) ? state : view;
  }

  events(events: readonly unknown[]): readonly unknown[] {
    const { entry, match, names } = this.#shown;
    if (!entry.game.view) return events;
    const named = (text: string): string =>
      text.replaceAll(BLANKS[0], () => names[0]).replaceAll(BLANKS[1], () => names[1]);
    return eventsFor(match.game, events, this.seat).map((event) =>
      typeof event === "string" ? named(event) : event,
    );
  }

  step(step: PlayedStep): PlayedStep {
    const { entry, match } = this.#shown;
    if (!entry.game.view) return step;
    const seen = this.#steps.get(step) ?? {
      before: this.state(step.before),
      state: this.state(step.state),
      move: match.winner === null ? moveFor(match.game, step.move, this.seat) : step.move,
      events: this.events(step.events),
    };
    this.#steps.set(step, seen);
    return seen;
  }

  /** A frame's own parts, and the score, which only the whole state tells. */
  moment({ state, recent, progress }: Moment): Seen {
    const { entry, match } = this.#shown;
    const steps = entry.game.view ? recent.map((step) => this.step(step)) : recent;
    return {
      state: this.state(state),
      recent: steps,
      events: steps.at(-1)?.events ?? [],
      score: match.game.score?.(progress === undefined ? state : recent.at(-1)?.before),
    };
  }
}

export interface Seen extends Omit<Moment, "progress"> {
  readonly events: readonly unknown[];
  readonly score: Pair<number> | undefined;
}

/** Whether a state has the shape of its view, but for what the view leaves out or sets to `null`. */
function fillsIn(state: unknown, view: unknown): boolean {
  if (state === view || view === null || view === undefined) return true;
  if (typeof state !== typeof view || Array.isArray(state) !== Array.isArray(view)) return false;
  return (
    typeof view !== "object" ||
    Object.entries(view).every(([name, part]) => fillsIn(Object(state)[name], part))
  );
}
