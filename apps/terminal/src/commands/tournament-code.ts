import { createHash } from "node:crypto";
import { closeSync, openSync, readSync, statSync } from "node:fs";
import { dirname, extname, relative, resolve } from "node:path";
import type { GameEntry } from "@ballpark/play";
import { commandOf, wordsOf } from "@ballpark/play";
import type { Code, Series, Terms } from "@ballpark/series";
import { fixturesOf, keysOf } from "@ballpark/series";
import type { CodeFile } from "../node/code-files.ts";
import { codeFilesOf } from "../node/code-files.ts";
import { entryOf } from "../node/sources.ts";

interface Seen extends CodeFile {
  /** From the first file's folder, so that it holds from any working folder. */
  readonly name: string;
  readonly size: number;
  readonly digest: string;
  stamp: string;
}

/** The files of a bot or of a plug-in, as they were when a run began. */
export class WatchedCode {
  readonly #kept: Code | undefined;
  readonly #words: readonly string[];
  readonly #folder: string | undefined;
  readonly #files: readonly Seen[];
  /** Files that it writes, which are no part of it. */
  readonly #logs: Set<string>;

  /** `who` is a module's path or `exec:COMMAND`. `kept` is what a tournament knows of it, and `folder` is where it runs. */
  constructor(who: string, kept: Code | undefined, withData: boolean, folder?: string) {
    const command = commandOf(who);
    this.#kept = kept;
    this.#folder = folder;
    this.#words = command === undefined ? [resolve(entryOf(who) ?? who)] : wordsOf(command);
    this.#logs = new Set(Object.keys(kept ?? {}).filter((name) => kept?.[name] === null));
    this.#files = this.#find()
      .filter(({ name, isSource }) => (isSource || withData) && !this.#logs.has(name))
      .map((file) => {
        const { size, stamp } = stampOf(file.path);
        return { ...file, size, stamp, digest: digestOf(file.path, size) };
      });
  }

  /** Whether any file was found. `exec:cargo run` names none. */
  get isKnown(): boolean {
    return this.#files.length > 0;
  }

  get code(): Code {
    const digests = this.#files.map(({ name, digest }) => [name, digest]);
    return Object.fromEntries([...digests, ...[...this.#logs].map((name) => [name, null])]);
  }

  get isUnchanged(): boolean {
    const text = (code: Code): string => JSON.stringify(Object.entries(code).sort());
    return this.isKnown && text(this.#kept ?? {}) === text(this.code);
  }

  /** A source file that has been changed since, if there is one. */
  findEdit(): string | undefined {
    return this.#files.find((file) => {
      const { size, stamp } = stampOf(file.path);
      if (!file.isSource || stamp === file.stamp) return false;
      if (digestOf(file.path, size) !== file.digest) return true;
      file.stamp = stamp;
      return false;
    })?.path;
  }

  /** Takes the data files that have appeared since, or have only been added to, for its logs. */
  findLogs(): void {
    for (const { path, name, isSource } of this.#find()) {
      const seen = this.#files.find((file) => file.name === name);
      if (isSource || this.#logs.has(name)) continue;
      if (!seen || (stampOf(path).size > seen.size && digestOf(path, seen.size) === seen.digest))
        this.#logs.add(name);
    }
  }

  #find(): (CodeFile & { readonly name: string })[] {
    const files = codeFilesOf(this.#words, this.#folder);
    const base = dirname(
      (files.find(({ path, isSource }) => isSource && extname(path)) ?? files[0])?.path ?? "",
    );
    return files.map((file) => ({
      ...file,
      name: relative(base, file.path).replaceAll("\\", "/"),
    }));
  }
}

function stampOf(path: string): { size: number; stamp: string } {
  const { size = 0, ctimeMs } = statSync(path, { throwIfNoEntry: false }) ?? {};
  return { size, stamp: `${size} ${ctimeMs}` };
}

/** Of a file's first bytes, which may be gigabytes of weights. */
function digestOf(path: string, size: number): string {
  const hash = createHash("sha256");
  const chunk = Buffer.allocUnsafe(Math.min(size, 1 << 20));
  let descriptor: number | undefined;
  try {
    descriptor = openSync(path, "r");
    for (let at = 0; at < size; at += chunk.length) {
      const length = readSync(descriptor, chunk, 0, Math.min(chunk.length, size - at), at);
      hash.update(chunk.subarray(0, length));
    }
    return hash.digest("hex");
  } catch {
    return "unreadable";
  } finally {
    if (descriptor !== undefined) closeSync(descriptor);
  }
}

/** All the code that a tournament loads. */
export class TournamentCode {
  /** By what the files call them. */
  readonly bots = new Map<string, WatchedCode>();
  readonly game: WatchedCode | undefined;
  readonly #codeOf: (game: number) => (WatchedCode | undefined)[];

  constructor({ path }: GameEntry, series: Series, kept: Terms | undefined) {
    // Only a folder needs to know the data, which may be large.
    const { bots, isRecorded } = series;
    const [fixtureOf, keys] = [fixturesOf(series), keysOf(series)];
    this.#codeOf = (game) => fixtureOf(game).seats.map((bot) => this.bots.get(keys[bot] ?? ""));
    this.game = path === undefined ? undefined : new WatchedCode(path, kept?.gameCode, isRecorded);
    for (const [bot, { who, kind, folder }] of bots.entries()) {
      const key = keys[bot] ?? who;
      if (kind === "module" || kind === "program")
        this.bots.set(
          key,
          new WatchedCode(who, kept?.code?.[key] ?? kept?.code?.[who], isRecorded, folder),
        );
    }
  }

  get terms(): Pick<Terms, "code" | "gameCode"> {
    const code = Object.fromEntries([...this.bots].map(([who, { code }]) => [who, code]));
    return { code, gameCode: this.game?.code };
  }

  /** Throws if a game's bots have been edited. Their next copies would be other bots under the same names. */
  check(game: number): void {
    if (this.bots.size === 0 && !this.game) return;
    for (const code of [this.game, ...this.#codeOf(game)]) {
      const path = code?.findEdit();
      if (path)
        throw new Error(`${path} was changed while the games were played. Repeat the call.`);
    }
  }

  findLogs(): void {
    for (const code of [this.game, ...this.bots.values()]) code?.findLogs();
  }
}
