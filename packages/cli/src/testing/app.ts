import type { App } from "../app.ts";

function unavailable(): never {
  throw new Error("This command needs a machine. Test it in apps/terminal.");
}

/** An app with only these games, for a package's `test/bundled.ts`. */
export function appWith(...games: unknown[]): App {
  return {
    version: "0.0.0",
    games: games as App["games"],
    commands: {
      simulate: unavailable,
      tournament: unavailable,
      env: unavailable,
      newGame: unavailable,
      web: unavailable,
      exportPage: unavailable,
      exportGame: unavailable,
    },
  };
}
