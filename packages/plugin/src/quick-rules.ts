import type { Game } from "@ballpark/core";
import { blamed } from "./plugin-error.ts";

export function quickRules(rules: Game, guarded: Game, source: string): Game {
  return {
    ...guarded,
    seats: rules.seats,
    legal: rules.legal,
    winner: rules.winner,
    imagine: rules.imagine,
    view: rules.view,
    step(state, inputs, roll) {
      try {
        return rules.step(state, inputs, roll);
      } catch (error) {
        throw blamed(source, "step", error);
      }
    },
  };
}
