import { type Game, REPLAY_LIMITS } from "@ballpark/core";
import { freeze } from "./plain-data.ts";
import { blaming, PluginError, shown } from "./plugin-error.ts";

/**
 * The same rules, with every answer checked. Each new state is tried before a match may enter it,
 * so a fault leaves the match at its last good step. States are frozen, so nothing can change one.
 */
export function guardRules(game: Game, source: string): Game {
  const breach = (problem: string): never => {
    throw new PluginError(source, problem);
  };
  const guarded =
    <Args extends unknown[], Result>(
      part: string,
      method: (...args: Args) => Result,
      expected = "",
      holds: (result: Result) => boolean = () => true,
    ) =>
    (...args: Args): Result => {
      const result = blaming(source, part, () => method(...args));
      if (holds(result)) return result;
      // What it did return may be a hand, or the whole state.
      const given = game.view && result ? "" : `, not ${shown(result)}`;
      return breach(`${part} must return ${expected}${given}`);
    };

  const seats = guarded("seats", game.seats, "[1], [2], [1, 2] or []", isSeats);
  const legal = guarded("legal", game.legal, "a list of texts", isTexts);
  const calls = guarded("calls", game.calls, "a list of texts", isTexts);
  const winner = guarded("winner", game.winner, '1, 2, "draw" or null', isResult);
  const score = game.score && guarded("score", game.score, "two numbers", isScore);
  const fingerprint = game.fingerprint && guarded("fingerprint", game.fingerprint, "data", isGiven);
  const start = guarded("start", game.start, "a state", isGiven);
  const step = guarded("step", game.step, "{ state, events }, with a list of events", isStep);

  const plain =
    <Args extends unknown[]>(name: string, make: (...args: Args) => unknown) =>
    (...args: Args): unknown => {
      const made = make(...args);
      freeze(made, name, source);
      return made;
    };
  const view = game.view && plain("a view", guarded("view", game.view, "a view", isGiven));
  const viewEvent = game.viewEvent && plain("an event", guarded("viewEvent", game.viewEvent));
  const imagine = game.imagine && guarded("imagine", game.imagine, "a whole state", isGiven);
  const observe =
    game.observe && guarded("observe", game.observe, "a list of finite numbers", isNumbers);
  const inputs = game.inputs && new Set(game.inputs);
  const tried = (state: unknown): unknown => {
    freeze(state, "the state", source);
    score?.(state);
    fingerprint?.(state);
    calls(state);
    if (winner(state) !== null) return state;
    const acting = seats(state);
    if (acting.length === 0) breach("seats is empty although winner is still null");
    for (const seat of acting) {
      const choices = legal(state, seat);
      if (choices.length === 0) breach(`seat ${seat} is to act, but legal is empty`);
      const stray = inputs && choices.find((input) => !inputs.has(input));
      if (stray) breach(`${game.view ? "an input" : shown(stray)} is legal, but not in inputs`);
    }
    return state;
  };

  return {
    ...game,
    seats,
    legal,
    calls,
    winner,
    score,
    fingerprint,
    view,
    viewEvent,
    observe,
    isCutOff: game.isCutOff && guarded("isCutOff", game.isCutOff),
    imagine: imagine && plain("an imagined state", imagine),
    needsRoll: guarded("needsRoll", game.needsRoll),
    dueCall: game.dueCall && guarded("dueCall", game.dueCall, "a call or undefined", isCall),
    rematch: game.rematch && guarded("rematch", game.rematch, "a config", isGiven),
    start: (config, random) => tried(start(config, random)),
    step(state, inputs, roll) {
      const next = step(state, inputs, roll);
      freeze(next.events, "an event", source);
      tried(next.state);
      return next;
    },
  };
}

function isGiven(value: unknown): boolean {
  return value !== undefined;
}

function isCall(value: unknown): boolean {
  return value === undefined || typeof value === "string";
}

export function isSeats(value: unknown): boolean {
  if (!Array.isArray(value) || value.length > 2) return false;
  if (value.length === 2) return value.includes(1) && value.includes(2);
  return value.length === 0 || value[0] === 1 || value[0] === 2;
}

export function isTexts(value: unknown): boolean {
  if (!Array.isArray(value)) return false;
  for (let i = 0; i < value.length; i++) {
    const text: unknown = value[i];
    if (typeof text !== "string" || !text.length || text.length > REPLAY_LIMITS.textLength)
      return false;
  }
  return true;
}

export function isResult(value: unknown): boolean {
  return value === null || value === 1 || value === 2 || value === "draw";
}

function isNumbers(value: unknown): boolean {
  // Unlike `every`, this looks at holes too.
  return Array.isArray(value) && value.length > 0 && value.findIndex(isNoNumber) < 0;
}

function isNoNumber(value: unknown): boolean {
  return !Number.isFinite(value);
}

function isScore(value: unknown): boolean {
  return Array.isArray(value) && value.length === 2 && value.every(Number.isFinite);
}

export function isStep(
  value: { readonly state?: unknown; readonly events?: unknown } | undefined,
): boolean {
  return value?.state !== undefined && Array.isArray(value.events);
}
