// What a user's game or bot prints goes to standard error, since standard output may have to hold only JSON.
import { Console } from "node:console";
import { Writable } from "node:stream";

const MAX_HELD_WRITES = 200;
const held: Buffer[] = [];

/** Text would wreck a game on the same screen, so there the last of it waits until the end. */
function print(text: Buffer): void {
  if (!process.stderr.isTTY || !process.stdin.isRaw) {
    process.stderr.write(text);
    return;
  }
  if (held.length === 0) process.once("exit", () => process.stderr.write(Buffer.concat(held)));
  if (held.push(text) > MAX_HELD_WRITES) held.shift();
}

const log = new Writable({
  write(text: Buffer, _, done) {
    print(text);
    done();
  },
});
const writeToLog = log.write.bind(log);

/** The app itself never uses the console, so all of it is the modules'. */
export function divertConsole(): void {
  globalThis.console = new Console(log);
}

/** Takes direct writes to standard output too, until the result is called. */
export function divertOutput(): () => void {
  const { write } = process.stdout;
  process.stdout.write = writeToLog;
  return () => {
    process.stdout.write = write;
  };
}
