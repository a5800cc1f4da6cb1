import type { Modules, PackedGame } from "@ballpark/platform";
import { messageOf } from "@ballpark/platform";

export function needsTerminal(): never {
  throw new Error("Modules and programs need a terminal.");
}

/** An address that only this page, or this worker, can load. */
export function urlOfScript(code: string): string {
  return URL.createObjectURL(new Blob([code], { type: "text/javascript" }));
}

/** The one module that a page can have is the game that was packed for it. */
export function pageModules(game?: PackedGame): Modules {
  return {
    resolve: (path) => path,
    async loadGame() {
      const { name, code } = game ?? needsTerminal();
      const loaded = await import(urlOfScript(code)).catch((cause) => {
        throw new Error(`${name} could not be loaded in a page: ${messageOf(cause)}`, { cause });
      });
      return loaded.default;
    },
    watchGame: needsTerminal,
    expectBot: needsTerminal,
    loadBot: async () => needsTerminal(),
  };
}
