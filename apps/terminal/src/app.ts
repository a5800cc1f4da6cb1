import type { App } from "@ballpark/cli";
import type { SimulateFlags } from "@ballpark/series";
import manifest from "../package.json" with { type: "json" };
import { GAMES } from "./games.ts";

/** Each command is loaded when it is called, so that `--help` stays quick. */
export const APP: App = {
  version: manifest.version,
  games: GAMES,
  commands: {
    simulate: async (context, entry, flags) =>
      (await import("./commands/record-games.ts")).simulateOnDisk(
        context,
        entry,
        flags as SimulateFlags,
      ),
    tournament: async (...call) =>
      (await import("./commands/tournament.ts")).tournamentOnDisk(...call),
    env: async (...call) => (await import("./commands/env.ts")).env(...call),
    newGame: async (...call) => (await import("./commands/new-game.ts")).newGame(...call),
    web: async (...call) => (await import("./commands/web.ts")).web(...call),
    exportPage: async (...call) => (await import("./commands/export-page.ts")).exportPage(...call),
    exportGame: async (...call) => (await import("./commands/export-page.ts")).exportGame(...call),
  },
};
