// What a plug-in need not declare, found by playing a few seeded random matches.
import { type Game, Match, type Seat } from "@ballpark/core";
import { Random } from "@ballpark/rng-clock";
import { type Values, valuesOf } from "./option.ts";
import type { CompletePlugin } from "./plugin.ts";

const MATCHES = 12;
const STEPS = 400;

/** The config that two people would get for a choice of options, for trying the game out. */
export function configForTwo(plugin: CompletePlugin, values: Values = {}): object {
  const request = { people: 2, isSolo: false, seed: "survey", date: 0 };
  return plugin.configFor?.(values, request) ?? valuesOf(plugin.options, values);
}

/** How many play with this config: what the plug-in says, or else 2 if seat 2 is seen to act. */
export function countPlayers(plugin: CompletePlugin, config: object): 1 | 2 {
  if (plugin.players) return plugin.players;
  for (const { seat } of choicesIn(plugin.game, config)) if (seat === 2) return 2;
  return 1;
}

/** Throws any fault that {@link countPlayers} met, since that may be why seat 2 was never seen to act. */
export function expectSoundSurvey(plugin: CompletePlugin, config: object): void {
  if (plugin.players) return;
  const rethrow = (fault: unknown): never => {
    throw fault;
  };
  Array.from(choicesIn(plugin.game, config, rethrow));
}

/** The inputs that are seen to be legal at some point, in the order of first sight. */
export function knownInputs(plugin: CompletePlugin, config: object): string[] {
  return [...new Set([...choicesIn(plugin.game, config)].flatMap(({ legal }) => legal))];
}

function* choicesIn(
  game: Game,
  config: object,
  onFault?: (fault: unknown) => void,
): Generator<{ seat: Seat; legal: readonly string[] }> {
  for (let index = 0; index < MATCHES; index++) {
    const random = new Random("survey", index);
    const match = new Match(game, config, `survey ${index}`);
    while (match.winner === null && match.steps < STEPS) {
      const move: Record<string, string> = {};
      for (const seat of game.seats(match.state)) {
        const legal = game.legal(match.state, seat);
        yield { seat, legal };
        move[`p${seat}`] = random.pick(legal);
      }
      try {
        match.play(move);
      } catch (fault) {
        onFault?.(fault);
        // A fault is reported if real play comes to it, and the game up to there is kept.
        break;
      }
    }
  }
}
