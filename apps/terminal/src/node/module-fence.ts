import { Console } from "node:console";
import { Writable } from "node:stream";
import type { ModuleLog } from "./module-log.ts";

let isFenced = false;

/**
 * From now on, a user's module can neither print over a screen or into JSON, nor end the program.
 * Ballpark's own calls go through, even while a module is still loading.
 */
export function fenceModules(log: ModuleLog): void {
  if (isFenced) return;
  isFenced = true;
  const stream = new Writable({
    write(text: Buffer, _, done) {
      log.print(text.toString());
      done();
    },
  });
  // The app itself never uses the console, so all of it is the modules'.
  globalThis.console = new Console(stream);
  const { exit } = process;
  process.exit = (status) => {
    if (isCalledByModule()) throw new Error("it called process.exit");
    return exit(status);
  };
  for (const output of [process.stdout, process.stderr]) {
    const { write } = output;
    output.write = (...args: unknown[]): boolean =>
      isCalledByModule()
        ? Reflect.apply(stream.write, stream, args)
        : Reflect.apply(write, output, args);
  }
}

/** Whether the function that asks was called from outside Ballpark, all of which is one script. */
function isCalledByModule(): boolean {
  const [, own, , caller = own] = (new Error().stack ?? "").split("\n", 4).map(scriptOf);
  return caller !== own;
}

/** `app.js`, from `at write (app.js:1:2)` or `at app.js:1:2`. */
function scriptOf(frame: string): string {
  return frame.replace(/^\s*at (.*? \()?|:\d+:\d+\)?$/g, "");
}
