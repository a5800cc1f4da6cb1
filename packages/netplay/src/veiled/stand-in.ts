import type { Game, Move, Seat } from "@ballpark/core";
import { HIDDEN, resignation } from "@ballpark/core";
import { AGES, type Sight, type StepLine } from "./lines.ts";

/** A move of a stand-in, which brings its own outcome. */
export interface ToldMove<Input extends string = string> extends Move<Input> {
  readonly told?: Pick<StepLine, "sight" | "events">;
}

/** A game whose states are a seat's views, and whose rules answer with what the host has said. */
export function standIn<Config, State, Input extends string, Event>(
  game: Game<Config, State, Input, Event>,
  own: Seat | null,
  first: Sight,
): Game<Config, State, Input, Event> {
  const sights = new Map<unknown, Sight>();
  const of = (state: State): Sight => sights.get(state) ?? first;
  const enter = (sight: Sight): State => {
    sights.set(sight.view, sight);
    return sight.view as State;
  };
  /** A resignation that the rules list, in a match that was cut short without the host's word. */
  const resigned = (state: State, call: string | undefined): Sight => ({
    ...JSON.parse(JSON.stringify(of(state))),
    seats: [],
    calls: [],
    winner: call === resignation(1) ? 2 : 1,
  });
  return {
    id: game.id,
    rulesVersion: game.rulesVersion,
    realTime: false,
    stepsPerSecond: game.stepsPerSecond,
    resignable: game.resignable === true,
    parseConfig: (value) => game.parseConfig(value),
    start: () => enter(first),
    seats: (state) => of(state).seats,
    legal: (state, seat) => (seat === own ? of(state).legal : [HIDDEN]) as Input[],
    calls: (state) => of(state).calls,
    dueCall: (state, { waitedMs }) => (waitedMs === AGES ? of(state).due : undefined),
    // Whether a hidden input needs a roll would tell of it.
    needsRoll: () => true,
    step: (state, { told, call }: ToldMove<Input>) => ({
      state: enter(told?.sight ?? resigned(state, call)),
      events: (told?.events ?? []) as Event[],
    }),
    winner: (state) => of(state).winner,
    ...(game.score && { score: (state) => of(state).score ?? [0, 0] }),
  };
}
