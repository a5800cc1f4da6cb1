// Golden Goal under boardgame.io. It calls the same rules, so only the engines differ.
import { createRequire } from "node:module";
import { inputsOf } from "@ballpark/core";
import {
  type Action,
  type GoldenGoalConfig,
  type GoldenGoalState,
  goldenGoal,
  legalActions,
} from "@ballpark/golden-goal";
import { Random } from "@ballpark/rng-clock";
import type { Game, State } from "boardgame.io";

// Read on import. In development, boardgame.io also checks that each state can be serialised.
process.env.NODE_ENV = "production";
// Its entry points are folders, which only `require` can load.
const require = createRequire(import.meta.url);
const { Client } =
  require("boardgame.io/client") as typeof import("boardgame.io/dist/types/packages/client.js");
const { CreateGameReducer, InitializeGame, ProcessGameConfig } =
  require("boardgame.io/internal") as typeof import("boardgame.io/dist/types/packages/internal.js");

/** Plays one match at random, and returns how many actions it took. */
export type Playout = (seed: string) => number;

function gameFor(config: GoldenGoalConfig, seed: string): Game<GoldenGoalState> {
  return {
    seed,
    disableUndo: true,
    setup: () => goldenGoal.start(config),
    moves: {
      // The rules know whose turn it is, so the peer is spared its own turn changes.
      act: ({ G, random }, action: Action) => {
        if (!legalActions(G).includes(action)) return "INVALID_MOVE";
        const roll = action === "kick" ? random.Number() : 0;
        return goldenGoal.step(G, inputsOf(G.turn, action), roll).state;
      },
    },
    endIf: ({ G }) => G.result,
  };
}

/** Through the client, which is the documented way to play without a screen. */
export function byClient(config: GoldenGoalConfig): Playout {
  return (seed) => {
    const random = new Random(seed);
    const client = Client({ game: gameFor(config, seed), debug: false });
    client.start();
    for (;;) {
      const { G, ctx } = client.store.getState() as State<GoldenGoalState>;
      if (ctx.gameover) {
        client.stop();
        return G.actions;
      }
      client.moves.act?.(random.pick(legalActions(G)));
    }
  };
}

/** Straight through the reducer, with no store and no log, as the peer's own search bot plays. */
export function byReducer(config: GoldenGoalConfig): Playout {
  return (seed) => {
    const random = new Random(seed);
    const game = ProcessGameConfig(gameFor(config, seed));
    const reduce = CreateGameReducer({ game });
    let state: State<GoldenGoalState> = InitializeGame({ game, numPlayers: 2 });
    while (!state.ctx.gameover) {
      const args = [random.pick(legalActions(state.G))];
      const payload = { type: "act", args, playerID: "0", credentials: "" };
      state = reduce(state, { type: "MAKE_MOVE", payload });
    }
    return state.G.actions;
  };
}
