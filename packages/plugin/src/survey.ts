// What a plug-in need not declare, found by playing a few seeded random matches.
import { type Game, Match, type Seat } from "@ballpark/core";
import { Random } from "@ballpark/rng-clock";
import { defaultOf, type Option, type OptionValue, type Values, valuesOf } from "./option.ts";
import { freeze, roomAfter } from "./plain-data.ts";
import type { CompletePlugin } from "./plugin.ts";
import { NO_CHANGE } from "./plugin-error.ts";
import type { PlayedStep } from "./presentation.ts";

export const MATCHES = 12;
const STEPS = 400;
const KEPT_PARTS = 200_000;

/** The config that two people would get for a choice of options, for trying the game out. */
export function configForTwo(plugin: CompletePlugin, values: Values = {}): object {
  const request = { people: 2, isSolo: false, seed: "survey", date: 0 };
  return plugin.configFor?.(values, request) ?? valuesOf(plugin.options, values);
}

/** The usual config, and one for each option at each of its extremes. */
export function configsOf(plugin: CompletePlugin): object[] {
  const varied = Object.entries(plugin.options).flatMap(([name, option]) =>
    extremesOf(option)
      .filter((value) => value !== defaultOf(option))
      .flatMap((value) => {
        try {
          return [configForTwo(plugin, { [name]: value })];
        } catch (error) {
          // The game does not allow this value beside the others' defaults.
          if (error instanceof RangeError) return [];
          throw error;
        }
      }),
  );
  return [configForTwo(plugin), ...varied];
}

function extremesOf({ min, max, choices, parse }: Option): readonly (OptionValue | undefined)[] {
  if (min !== undefined) return [min, max];
  return choices ?? (parse ? [] : [false, true]);
}

/** How many play with this config: what the plug-in says, or else 2 if seat 2 is seen to act. */
export function countPlayers(plugin: CompletePlugin, config: object): 1 | 2 {
  if (plugin.players) return plugin.players;
  for (const { seat } of choicesIn(plugin, [config])) if (seat === 2) return 2;
  return 1;
}

/** Throws any fault that {@link countPlayers} met, since that may be why seat 2 was never seen to act. */
export function expectSoundSurvey(plugin: CompletePlugin, config: object): void {
  if (plugin.players) return;
  Array.from(choicesIn(plugin, [config], rethrow));
}

/**
 * The rules for many matches: the quick ones, if they pass a survey. Its states are frozen when it is
 * over, and with them the data that matches share, so a later change of that throws.
 */
export function rulesForMany(
  plugin: CompletePlugin,
  configs: readonly object[],
  source: string,
): Game {
  const { game, quickGame } = plugin;
  if (!quickGame) return game;
  try {
    const made: unknown[] = [];
    let room = KEPT_PARTS;
    for (const { state, last } of choicesIn(plugin, configs, rethrow)) {
      made.push(state, last?.events);
      room = roomAfter(state, room);
      if (room < 0) break;
    }
    freeze(made, "the state", source);
    return quickGame;
  } catch (error) {
    // After a change, no match can be trusted. The guards name any other fault if play comes to it.
    if (String(error).includes(NO_CHANGE)) throw error;
    return game;
  }
}

function rethrow(fault: unknown): never {
  throw fault;
}

/** The inputs that are seen to be legal at some point, in the order of first sight. */
export function knownInputs(plugin: CompletePlugin, config: object): string[] {
  return [...new Set([...choicesIn(plugin, [config])].flatMap(({ legal }) => legal))];
}

/** A seat that is to act, after so many steps of the match with this index. */
export interface Choice {
  readonly seat: Seat;
  readonly legal: readonly string[];
  readonly state: unknown;
  readonly last: PlayedStep | undefined;
  readonly steps: number;
  readonly index: number;
}

export function* choicesIn(
  plugin: CompletePlugin,
  configs: readonly object[],
  onFault?: (fault: unknown) => void,
): Generator<Choice> {
  const game = plugin.surveyGame ?? plugin.game;
  for (let index = 0; index < MATCHES; index++) {
    const random = new Random("survey", index);
    const match = new Match(game, configs[index % configs.length] ?? {}, `survey ${index}`);
    let last: PlayedStep | undefined;
    while (match.winner === null && match.steps < STEPS) {
      const move: Record<string, string> = {};
      const { state, steps } = match;
      for (const seat of game.seats(state)) {
        const legal = game.legal(state, seat);
        yield { seat, legal, state, last, steps, index };
        move[`p${seat}`] = random.pick(legal);
      }
      try {
        last = { ...match.play(move), before: state, move };
      } catch (fault) {
        onFault?.(fault);
        // A fault is reported if real play comes to it, and the game up to there is kept.
        break;
      }
    }
  }
}
