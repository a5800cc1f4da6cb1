import { Console } from "node:console";
import { fstatSync } from "node:fs";
import { Writable } from "node:stream";
import { stripVTControlCharacters } from "node:util";
import type { Printer } from "@ballpark/platform";
import { ownProcess } from "./own-process.ts";

const MOST_HELD_LINES = 200;
const MOST_HELD_LENGTH = 65_536;
const MOST_PRINTED_MB = 10;
/** Controls, and the invisible characters that reorder or hide text. The joiners are part of letters. */
const NOT_TEXT = /(?![\n\t]|\p{Join_Control})[\p{Cc}\p{Cf}\p{Zl}\p{Zp}]/gu;

/** What a user's game or bot prints. It goes to standard error, since standard output may have to hold only JSON. */
export class ModuleLog {
  readonly #printer: Printer;
  #held: string | undefined;
  /** A file takes any amount, as the user has asked for a log. */
  #room: number | undefined;

  constructor(printer: Printer) {
    this.#printer = printer;
  }

  print(text: string): void {
    // Text would wreck a game on the same screen, so there the last of it waits until the end.
    if (process.stderr.isTTY && process.stdin.isRaw) this.#hold(text);
    else this.#write(text);
  }

  /** From now on, a user's module can neither print over a screen or into JSON, nor end the program. */
  fence(): void {
    const stream = new Writable({
      write: (text: Buffer, _, done) => {
        this.print(text.toString());
        done();
      },
    });
    globalThis.console = new Console(stream);
    for (const output of [process.stdout, process.stderr]) output.write = stream.write.bind(stream);
    process.exit = () => {
      throw new Error("it called process.exit");
    };
  }

  #hold(text: string): void {
    if (this.#held === undefined)
      process.once("exit", () => {
        const lines = (this.#held ?? "").trimEnd().split("\n");
        this.#write(`${lines.slice(-MOST_HELD_LINES).join("\n")}\n`);
      });
    this.#held = `${this.#held ?? ""}${text}`.slice(-MOST_HELD_LENGTH);
  }

  #write(text: string): void {
    this.#room ??= fstatSync(2).isFile() ? Infinity : MOST_PRINTED_MB * 1e6;
    if (this.#room <= 0) return;
    this.#room -= text.length;
    this.#printer.clearStatus();
    ownProcess.writeError(stripVTControlCharacters(text).replace(NOT_TEXT, ""));
    if (this.#room > 0) return;
    ownProcess.writeError("\n");
    this.#printer.warn(
      `ballpark: bots have printed ${MOST_PRINTED_MB} MB, so the rest is dropped. Send standard error to a file to keep it all.`,
    );
  }
}
