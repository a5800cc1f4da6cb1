// A plug-in's rules for millions of steps. Functions that have once met a frozen array stay a third
// slower, so nothing here freezes a state that they will see again: a change is found by comparing.
import type { Game, Inputs, Seat, Step, Winner } from "@ballpark/core";
import { guardRules, isResult, isSeats, isStep, isTexts } from "./guard-rules.ts";
import { copyOf, expectPlain, freeze, isUnchanged, roomAfter } from "./plain-data.ts";
import type { CompletePlugin } from "./plugin.ts";
import { blamed, blaming, NO_CHANGE, PluginError } from "./plugin-error.ts";

/** A state of n parts is checked in one of about 16n steps, so checks cost any game little. */
const LOTS = 1 << 22;
const STEPS_PER_PART = 16;
/** Most steps need not even measure their state. */
const FEWEST_PARTS = 8;
/** A survey checks every step of a match until it has seen so many parts. */
const SURVEYED_PARTS = 100_000;

/** What the rules say of a state. */
interface Answers {
  readonly state: unknown;
  readonly winner: Winner | null;
  readonly seats?: readonly Seat[] | undefined;
  readonly legal1?: readonly string[] | undefined;
  readonly legal2?: readonly string[] | undefined;
}

/** @internal Two more forms of a plug-in's `rules`. `guarded` answers what is seldom asked. */
export function quickRules(
  rules: Game,
  guarded: Game,
  source: string,
): Pick<CompletePlugin, "quickGame" | "surveyGame"> {
  const { view, imagine } = rules;
  /** A match asks each question twice, to choose a move and to check it. */
  let latest: Answers | undefined;
  /** A change may have spoiled data that matches share, so none is started after one. */
  let change: unknown;
  let room = 0;

  /** Gives the guards a wrong answer, since they have the words for it. */
  const refuse = (next: Step, answers?: Partial<Game>): Step =>
    guardRules({ ...rules, ...answers, step: () => next }, source).step(undefined, {}, 0);
  const ask = (state: unknown): Answers => {
    let part = "winner";
    let winner: Winner | null;
    let seats: Answers["seats"];
    let legal1: Answers["legal1"];
    let legal2: Answers["legal2"];
    let isSound: boolean;
    try {
      winner = rules.winner(state);
      part = "seats";
      if (winner === null) seats = rules.seats(state);
      isSound = winner === null ? isSeats(seats) && seats?.length !== 0 : isResult(winner);
      part = "legal";
      for (let i = 0; isSound && seats && i < seats.length; i++) {
        const legal = rules.legal(state, seats[i] as Seat);
        if (seats[i] === 1) legal1 = legal;
        else legal2 = legal;
        isSound = isTexts(legal) && legal.length > 0;
      }
    } catch (error) {
      throw blamed(source, part, error);
    }
    const answers = { state, winner, seats, legal1, legal2 };
    if (!isSound) refuse({ state, events: [] }, answering(answers));
    return answers;
  };
  const answersFor = (state: unknown): Answers => {
    if (latest === undefined || latest.state !== state) latest = ask(state);
    return latest;
  };
  const start: Game["start"] = (config, random) => {
    latest = undefined;
    const state = blaming(source, "start", () => rules.start(config, random));
    return state === undefined ? guarded.start(config, random) : state;
  };
  const step = (state: unknown, inputs: Inputs, roll: number): Step => {
    latest = undefined;
    let next: Step;
    try {
      next = rules.step(state, inputs, roll);
    } catch (error) {
      throw blamed(source, "step", error);
    }
    return isStep(next) ? next : refuse(next);
  };
  const askAll = (state: unknown): void => {
    guarded.score?.(state);
    guarded.fingerprint?.(state);
    guarded.calls(state);
    ask(state);
  };
  const checkedStep = (state: unknown, inputs: Inputs, roll: number): Step => {
    expectPlain(state, "the state", source);
    const copy = copyOf(state);
    askAll(state);
    const next = step(state, inputs, roll);
    if (!isUnchanged(state, copy)) {
      change = faultOfChange(copy, source, () => {
        askAll(copy);
        step(copy, inputs, roll);
      });
      throw change;
    }
    expectPlain(next.events, "an event", source);
    expectPlain(next.state, "the state", source);
    askAll(next.state);
    return next;
  };

  const quickGame: Game = {
    ...guarded,
    winner: (state) => answersFor(state).winner,
    seats: (state) => answersFor(state).seats ?? guarded.seats(state),
    legal(state, seat) {
      const known = latest?.state === state ? latest : undefined;
      return (seat === 1 ? known?.legal1 : known?.legal2) ?? guarded.legal(state, seat);
    },
    view: view && ((state, seat) => blaming(source, "view", () => view(state, seat))),
    imagine: imagine && ((...args) => blaming(source, "imagine", () => imagine(...args))),
    start(config, random) {
      if (change) throw change;
      return start(config, random);
    },
    step: (state, inputs, roll) =>
      isDrawn(state, roll) ? checkedStep(state, inputs, roll) : step(state, inputs, roll),
  };
  const surveyGame: Game = {
    ...quickGame,
    start(config, random) {
      // This state is thrown away, so all that stays frozen is what every match starts with.
      freeze(start(config), "the state", source);
      room = SURVEYED_PARTS;
      return start(config, random);
    },
    step(state, inputs, roll) {
      if (room < 0) return quickGame.step(state, inputs, roll);
      room = roomAfter(state, room);
      return checkedStep(state, inputs, roll);
    },
  };
  return { quickGame, surveyGame };
}

/** Names a change of a state. On `copy`, the state as it was but frozen, `redo` throws where it is made. */
export function faultOfChange(copy: unknown, source: string, redo: () => unknown): unknown {
  try {
    freeze(copy, "the state", source);
    redo();
  } catch (error) {
    return error;
  }
  return new PluginError(source, `the rules changed a state. ${NO_CHANGE}`);
}

/** Rules that give these answers, right or wrong. */
function answering({ winner, seats, legal1, legal2 }: Answers): Partial<Game> {
  return {
    winner: () => winner,
    seats: () => seats as Seat[],
    legal: (_, seat) => (seat === 1 ? legal1 : legal2) as string[],
  };
}

/** The roll's low bits draw the lot, so a seed has the same steps checked in any process. */
function isDrawn(state: unknown, roll: number): boolean {
  const lot = ((roll * 2 ** 32) & (LOTS - 1)) ^ (LOTS >> 1);
  if (lot * STEPS_PER_PART * FEWEST_PARTS > LOTS) return false;
  return roomAfter(state, LOTS / (STEPS_PER_PART * lot)) >= 0;
}
