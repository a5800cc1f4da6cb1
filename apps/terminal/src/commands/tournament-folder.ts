// The folder of `tournament --out`, as docs/formats.md describes it.
import {
  appendFileSync,
  createReadStream,
  existsSync,
  readFileSync,
  statSync,
  writeFileSync,
} from "node:fs";
import { uptime } from "node:os";
import { join } from "node:path";
import { finished } from "node:stream/promises";
import { Playback, parseReplay, REPLAY_LIMITS } from "@ballpark/core";
import type { Notices } from "@ballpark/platform";
import { UsageError } from "@ballpark/platform";
import type { GameEntry } from "@ballpark/play";
import type { GameResult, Kept, Series, Terms } from "@ballpark/series";
import {
  differenceOf,
  fixturesOf,
  pairingsIn,
  parseResult,
  parseTerms,
  resultLine,
  termsOf,
} from "@ballpark/series";
import { onLines } from "../node/processes/on-lines.ts";
import { causeOf, makeFolder } from "../node/store/folders.ts";
import { withLock } from "../node/store/lock.ts";
import { decodeText, readLimited, readTextToLimit } from "../node/store/read-file.ts";
import { removeFile, writeAtomically } from "../node/store/write-file.ts";
import { numberedName, recordIn, replaySaver } from "./record-games.ts";
import type { TournamentCode } from "./tournament-code.ts";

const MAX_TERMS_BYTES = 16 << 20;
const MAX_LINE_LENGTH = 1 << 20;

const TERMS = "tournament.json";
const RESULTS = "results.jsonl";
/** Holds the number of the process that has the folder. */
const OWNER = "tournament.pid";

function cannotGoOn(path: string, error: unknown): Error {
  return new Error(`cannot go on from ${path}: ${causeOf(error)}. Nothing was changed.`);
}

/** The terms of the tournament in a folder, if it has one that nobody is playing. */
export function readTerms(folder: string): Terms | undefined {
  const path = join(folder, TERMS);
  expectFree(folder);
  if (!existsSync(path) && !existsSync(join(folder, RESULTS))) return undefined;
  try {
    return parseTerms(decodeText(readLimited(path, MAX_TERMS_BYTES)));
  } catch (error) {
    throw cannotGoOn(path, error);
  }
}

function inUse(folder: string, by: string): Error {
  return new Error(
    `${folder} is in use by another tournament${by}. Wait for it, or choose another folder.`,
  );
}

function expectFree(folder: string): void {
  const path = join(folder, OWNER);
  let pid: number;
  try {
    // After a power cut, the number is likely to be some other program's.
    if (statSync(path).mtimeMs < Date.now() - 1000 * uptime()) return;
    pid = Number(readFileSync(path, "utf8"));
    if (!(pid > 0) || pid === process.pid) return;
    process.kill(pid, 0);
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code !== "EPERM") return;
  }
  throw inUse(folder, `, says ${path}`);
}

/** It changes nothing until it is taken. */
export class TournamentFolder {
  readonly #notices: Notices;
  readonly #folder: string;
  readonly #entry: GameEntry;
  readonly #series: Series;
  readonly #code: TournamentCode;
  readonly #kept: Terms | undefined;
  readonly #fixtureOf: ReturnType<typeof fixturesOf>;
  readonly #saveReplay: ReturnType<typeof replaySaver>;
  /** The line of each game that stands, by its number from 0. */
  readonly #lines = new Map<number, string>();
  /** The games that other code played. */
  readonly #outdated: number[] = [];
  /** Whether the file has only those lines, and in order. */
  #isTidy = true;
  #latest = -1;
  #added = 0;
  #termsText = "";
  readonly #stamp: string;

  /** `kept` is what {@link readTerms} gave. */
  constructor(
    notices: Notices,
    folder: string,
    kept: Terms | undefined,
    { entry, series, code }: { entry: GameEntry; series: Series; code: TournamentCode },
  ) {
    const difference = kept && differenceOf(kept, termsOf(entry, series));
    if (difference)
      throw new UsageError(
        `${folder} holds a tournament with ${difference}. Repeat its call, or choose another folder.`,
      );
    this.#notices = notices;
    this.#folder = folder;
    this.#entry = entry;
    this.#series = series;
    this.#code = code;
    this.#kept = kept;
    this.#fixtureOf = fixturesOf(series);
    this.#saveReplay = replaySaver(notices, folder);
    this.#stamp = this.#stampNow();
  }

  /** The results that stand, each pairing's in a row from its first. */
  async read(): Promise<Iterable<Kept>> {
    const path = join(this.#folder, RESULTS);
    if (!existsSync(path)) return [];
    const ofGame = this.#isSameGame()
      ? undefined
      : `${this.#entry.path} has changed, so every game is played again.`;
    const reasons = this.#series.bots.map((_, bot) => ofGame ?? this.#whyOutdated(bot));
    const told = new Set<string>();
    await eachLine(path, (line) => {
      const game = (parseResult(line)?.game ?? 0) - 1;
      this.#isTidy &&= game > this.#latest;
      if (game < 0) return;
      this.#latest = game;
      const why = this.#fixtureOf(game).seats.flatMap((bot) => reasons[bot] ?? []);
      for (const reason of why) told.add(reason);
      if (why.length > 0) this.#outdated.push(game);
      else this.#lines.set(game, line.trim());
    }).catch((error) => {
      throw cannotGoOn(path, error);
    });
    for (const reason of told) this.#notices.tell(reason);
    return this.#inRows();
  }

  /** Claims the folder, and drops the games of other code before it says whose code it has. */
  take(): void {
    const folder = this.#folder;
    const owner = join(folder, OWNER);
    recordIn(folder, () => makeFolder(folder));
    let refusal: unknown;
    recordIn(folder, () =>
      withLock(`${owner}.lock`, () => {
        try {
          const isSame = JSON.stringify(readTerms(folder)) === JSON.stringify(this.#kept);
          if (!isSame || this.#stampNow() !== this.#stamp) throw inUse(folder, "");
        } catch (error) {
          refusal = error;
          return;
        }
        writeFileSync(owner, `${process.pid}\n`);
      }),
    );
    if (refusal) throw refusal;
    recordIn(folder, () => {
      // An interruption may have cut the last line short, too.
      if (existsSync(join(folder, RESULTS))) this.#writeResults();
      for (const game of this.#outdated) removeFile(join(folder, this.#replayName(game)));
      this.#writeTerms();
    });
  }

  /** The replay comes first, so a game that has a result has both. */
  add(game: number, result: GameResult): void {
    const name = this.#replayName(game);
    if (result.replay) this.#saveReplay(join(this.#folder, name), game, result.replay);
    const line = resultLine(this.#series, this.#fixtureOf(game), game, result, name);
    recordIn(this.#folder, () => appendFileSync(join(this.#folder, RESULTS), `${line}\n`));
    this.#lines.set(game, line);
    this.#isTidy &&= game > this.#latest;
    this.#latest = game;
    // A run that is killed gets no release, so logs are also looked for at ever longer intervals.
    if (Number.isInteger(Math.log2(++this.#added)))
      recordIn(this.#folder, () => this.#writeTerms());
  }

  /** Puts the results in order, and lets go of the folder. */
  release(): void {
    recordIn(this.#folder, () => {
      if (!this.#isTidy) this.#writeResults();
      this.#writeTerms();
      removeFile(join(this.#folder, OWNER));
    });
  }

  /** Version 1 does not say which code a plug-in had, but its replays show whether the rules still agree. */
  #isSameGame(): boolean {
    if (!this.#code.game) return true;
    if (this.#kept?.version !== 1) return this.#code.game.isSameAs(this.#kept?.gameCode);
    const pathOf = (game: number): string => join(this.#folder, this.#replayName(game));
    try {
      for (let game = 0; existsSync(pathOf(game)); game++)
        new Playback(
          this.#entry.game,
          parseReplay(readTextToLimit(pathOf(game), REPLAY_LIMITS.bytes)),
        );
      return true;
    } catch {
      return false;
    }
  }

  #whyOutdated(bot: number): string | undefined {
    const [kept, { block, blockGrowth, startTimeMs, bots }] = [this.#kept, this.#series];
    const { who = "", kind } = bots[bot] ?? {};
    if (kind === "ours") return undefined;
    const again = "so its games are played again.";
    const code = this.#code.bots.get(who);
    if (kept?.version === 1) return `${this.#folder} does not say which code ${who} had, ${again}`;
    if (code && !code.isKnown) return `${who} names no file that would show a change, ${again}`;
    if (code && !code.isSameAs(kept?.code?.[who])) return `${who} has changed, ${again}`;
    if (kept?.block !== block || kept?.blockGrowth !== blockGrowth)
      return `${who} played with another --block, ${again}`;
    if (kept?.startTime !== startTimeMs) return `${who} played with another --start-time, ${again}`;
    return undefined;
  }

  *#inRows(): Generator<Kept> {
    const stride = pairingsIn(this.#series);
    const gaps: number[] = [];
    for (let pairing = 0; pairing < stride; pairing++) {
      let game = pairing;
      for (; this.#lines.has(game); game += stride)
        yield parseResult(this.#lines.get(game) ?? "") as Kept;
      gaps.push(game);
    }
    for (const game of this.#lines.keys()) {
      const gap = gaps[game % stride] ?? game;
      if (game > gap)
        this.#notices.tell(
          `${join(this.#folder, RESULTS)} has no sound line for game ${gap + 1}, so its pairing goes on from there.`,
        );
    }
  }

  #writeResults(): void {
    const games = [...this.#lines.keys()].sort((a, b) => a - b);
    const text = games.map((game) => `${this.#lines.get(game)}\n`).join("");
    writeAtomically(join(this.#folder, RESULTS), text);
    this.#latest = games.at(-1) ?? -1;
    this.#isTidy = true;
  }

  #writeTerms(): void {
    this.#code.findLogs();
    const terms = { ...termsOf(this.#entry, this.#series), ...this.#code.terms };
    const text = `${JSON.stringify(terms, null, 2)}\n`;
    if (text !== this.#termsText) writeAtomically(join(this.#folder, TERMS), text);
    this.#termsText = text;
  }

  #replayName(game: number): string {
    return `${numberedName(this.#entry.game.id, game)}.ballpark`;
  }

  #stampNow(): string {
    const path = join(this.#folder, RESULTS);
    const { size, mtimeMs } = (existsSync(path) && statSync(path)) || {};
    return `${size} ${mtimeMs}`;
  }
}

async function eachLine(path: string, onLine: (line: string) => void): Promise<void> {
  const input = createReadStream(path);
  const onTooLong = (): void =>
    void input.destroy(new Error(`a line is over the limit of ${MAX_LINE_LENGTH} characters`));
  const lastLine = onLines(input, onLine, { maxLength: MAX_LINE_LENGTH, onTooLong });
  await finished(input);
  onLine(lastLine());
}
