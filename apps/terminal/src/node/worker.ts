import { Socket } from "node:net";
import type { Modules } from "@ballpark/platform/platform.ts";
import type { Printer } from "@ballpark/platform/printer.ts";
import { createContext } from "@ballpark/play/context.ts";
import type { GameEntry } from "@ballpark/play/games/entry.ts";
import { serve } from "@ballpark/series/serve.ts";
import { setBlocking } from "./blocking.ts";
import { thrownText } from "./bot-module.ts";
import { nodePlatform } from "./platform.ts";
import { NoteFile } from "./processes/note-file.ts";
import { onLines } from "./processes/on-lines.ts";

/** Works for the parent process, on the descriptors that child.ts has set up. */
export function runWorker(printer: Printer, games: readonly GameEntry[]): void {
  const platform = nodePlatform(printer);
  const { modules } = platform;
  const socket = new Socket({ fd: 3 }).on("error", () => process.exit(1));
  // What a bot prints before it hangs must get out.
  for (const stream of [process.stdout, process.stderr]) setBlocking(stream, true);
  const note = new NoteFile(4);
  const watched: Modules = {
    resolve: (path) => modules.resolve(path),
    loadGame: (path) => modules.loadGame(path),
    expectBot: (path) => modules.expectBot(path),
    loadBot: (path) => unlessStuck(modules.loadBot(path), socket),
  };
  serve(createContext({ ...platform, modules: watched }, games), {
    listen({ onLine, onCrash, onEnd }) {
      onLines(socket, onLine);
      socket.on("end", () => void onEnd().finally(() => process.exit(0)));
      const crash = (error: unknown): void =>
        onCrash(`threw later: ${thrownText(error)}`, modules.botBehind(error));
      process.removeAllListeners("uncaughtException");
      process.on("uncaughtException", crash).on("unhandledRejection", crash);
    },
    send: (line) => void socket.write(`${line}\n`),
    writeNote: (text) => note.write(text),
  });
}

/** If nothing but the parent's pipe keeps this process alive, what a module waits for can never come. */
function unlessStuck<T>(loading: Promise<T>, pipe: Socket): Promise<T> {
  pipe.unref();
  const stuck = new Promise<never>((_, reject) => {
    const cause = "never finishes loading: it awaits something that cannot come";
    process.once("beforeExit", () => reject(new Error(cause)));
  });
  return Promise.race([loading, stuck]).finally(() => pipe.ref());
}
