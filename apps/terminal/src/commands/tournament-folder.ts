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
import { basename, join } from "node:path";
import { finished } from "node:stream/promises";
import { Playback, parseReplay, REPLAY_LIMITS } from "@ballpark/core";
import type { Notices } from "@ballpark/platform";
import { UsageError } from "@ballpark/platform";
import type { GameEntry } from "@ballpark/play";
import { commandOf, wordsOf } from "@ballpark/play";
import type { NamedBot } from "@ballpark/play/match";
import type { GameResult, Kept, Recording, Series, Terms, Verdict } from "@ballpark/series";
import {
  differenceOf,
  fixturesOf,
  keptOf,
  keysOf,
  numbering,
  pairingsIn,
  parseTerms,
  placesOf,
  resultLine,
  resultParser,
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
/** The results of bots that have left, which count again if they come back unchanged. */
const WITHDRAWN = "withdrawn.jsonl";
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
  /** The verdicts that stand, by what the files call each bot. Those that are added are stored. */
  readonly trials = new Map<string, Verdict>();
  readonly #notices: Notices;
  readonly #folder: string;
  readonly #entry: GameEntry;
  readonly #series: Series;
  readonly #code: TournamentCode;
  readonly #kept: Terms | undefined;
  readonly #fixtureOf: ReturnType<typeof fixturesOf>;
  readonly #saveReplay: ReturnType<typeof replaySaver>;
  /** Each game that stands, by its number from 0. */
  readonly #results = new Map<number, Kept>();
  readonly #withdrawn = new Map<string, Kept>();
  /** The games that other code played. */
  readonly #outdated: Kept[] = [];
  /** The replays of the games that stand or are withdrawn. */
  readonly #replays = new Set<string | undefined>();
  /** Whether the file is in order. */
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

  get results(): Iterable<Kept> {
    return this.#results.values();
  }

  /** The results that stand, each pairing's in a row from its first. */
  async read(): Promise<Iterable<Kept>> {
    const kept = this.#kept;
    if (!kept) return [];
    const ofGame = this.#isSameGame()
      ? undefined
      : `${this.#entry.path} has changed, so every game is played again.`;
    const keys = new Set([...keysOf(this.#series), ...Object.keys(kept.code ?? {})]);
    const reasons = new Map([...keys].map((key) => [key, this.#whyOutdated(key)]));
    const whyNot = (key: string): string[] | string => ofGame ?? reasons.get(key) ?? [];
    for (const [key, verdict] of Object.entries(kept.trials ?? {}))
      if (whyNot(key).length === 0) this.trials.set(key, verdict);

    const [parse, numberOf] = [resultParser(kept), numbering(this.#series)];
    const told = new Set<string>();
    const onLine = (line: string): void => {
      const result = parse(line);
      if (!result) return;
      const { p1, p2, meeting } = result;
      const [game, why] = [numberOf(result), [p1, p2].flatMap(whyNot)];
      for (const reason of why) told.add(reason);
      if (why.length > 0) this.#outdated.push(result);
      else if (game === undefined) this.#withdrawn.set(JSON.stringify([p1, p2, meeting]), result);
      else this.#results.set(game, { ...result, game: game + 1 });
      if (why.length === 0) this.#replays.add(result.replay);
    };
    for (const path of [WITHDRAWN, RESULTS]
      .map((name) => join(this.#folder, name))
      .filter(existsSync))
      await eachLine(path, onLine).catch((error) => {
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
      // A game that moves between the two files is in one of them at every moment.
      const withdrawn = [...this.#withdrawn.values()];
      if (existsSync(join(folder, WITHDRAWN)) || withdrawn.length > 0)
        this.#write(WITHDRAWN, [...withdrawn, ...this.#results.values()]);
      // An interruption may have cut the last line short, too.
      if (existsSync(join(folder, RESULTS))) this.#writeResults();
      if (withdrawn.length > 0) this.#write(WITHDRAWN, withdrawn);
      else removeFile(join(folder, WITHDRAWN));
      for (const { replay } of this.#outdated)
        if (isReplayName(replay) && !this.#replays.has(replay)) removeFile(join(folder, replay));
      this.#writeTerms();
    });
  }

  /** The replay comes first, so a game that has a result has both. */
  add(game: number, result: GameResult): void {
    const name = result.replay && this.#save(game, result.replay);
    const kept = keptOf(this.#series, this.#fixtureOf(game), game, result, name);
    recordIn(this.#folder, () => appendFileSync(join(this.#folder, RESULTS), resultLine(kept)));
    this.#results.set(game, kept);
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

  /** A game that had this number before a bot came or went keeps its replay's name. */
  #save(game: number, replay: Recording): string {
    let name = this.#replayName(game);
    for (let copy = 2; this.#replays.has(name); copy++) name = this.#replayName(game, `-${copy}`);
    this.#saveReplay(join(this.#folder, name), game, replay);
    return name;
  }

  /** Version 1 does not say which code a plug-in had, but its replays show whether the rules still agree. */
  #isSameGame(): boolean {
    if (!this.#code.game) return true;
    if (this.#kept?.version !== 1) return this.#code.game.isUnchanged;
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

  /** It is asked of a bot that has left, too, if that had code. */
  #whyOutdated(who: string): string | undefined {
    const [kept, { block, blockGrowth, startTimeMs, bots }] = [this.#kept, this.#series];
    const again = "so its games are played again.";
    const bot = bots[keysOf(this.#series).indexOf(who)];
    const keptCall = new Map(Object.entries(kept?.calls ?? {})).get(who);
    if (bot && callOf(bot) !== keptCall) return `${who} has changed, ${again}`;
    if (bot?.kind === "ours") return undefined;
    const code = this.#code.bots.get(who);
    if (kept?.version === 1) return `${this.#folder} does not say which code ${who} had, ${again}`;
    if (code && !code.isKnown) return `${who} names no file that would show a change, ${again}`;
    if (code && !code.isUnchanged) return `${who} has changed, ${again}`;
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
      for (; this.#results.has(game); game += stride) yield this.#results.get(game) as Kept;
      gaps.push(game);
    }
    for (const game of this.#results.keys()) {
      const gap = gaps[game % stride] ?? game;
      if (game > gap)
        this.#notices.tell(
          `${join(this.#folder, RESULTS)} has no sound line for game ${gap + 1}, so its pairing goes on from there.`,
        );
    }
  }

  #writeResults(): void {
    const results = [...this.#results.values()].sort((a, b) => a.game - b.game);
    this.#write(RESULTS, results);
    this.#latest = (results.at(-1)?.game ?? 0) - 1;
    this.#isTidy = true;
  }

  #write(name: string, results: readonly Kept[]): void {
    writeAtomically(join(this.#folder, name), results.map(resultLine).join(""));
  }

  #writeTerms(): void {
    this.#code.findLogs();
    const [kept, series, { code, gameCode }] = [this.#kept, this.#series, this.#code.terms];
    const keys = keysOf(series);
    const calls = series.bots.map((bot, index) => [keys[index], callOf(bot)]);
    const terms: Terms = {
      ...termsOf(this.#entry, series),
      places: placesOf(series, kept),
      trials: Object.fromEntries(this.trials),
      calls: { ...kept?.calls, ...Object.fromEntries(calls) },
      code: { ...kept?.code, ...code },
      gameCode,
    };
    const text = `${JSON.stringify(terms, null, 2)}\n`;
    if (text !== this.#termsText) writeAtomically(join(this.#folder, TERMS), text);
    this.#termsText = text;
  }

  #replayName(game: number, suffix = ""): string {
    return `${numberedName(this.#entry.game.id, game)}${suffix}.ballpark`;
  }

  #stampNow(): string {
    const path = join(this.#folder, RESULTS);
    const { size, mtimeMs } = (existsSync(path) && statSync(path)) || {};
    return `${size} ${mtimeMs}`;
  }
}

/** What a name stands for. It has no folders, so that they may be moved. */
function callOf({ name, who }: NamedBot): string | undefined {
  if (name === undefined) return undefined;
  const command = commandOf(who);
  return (command === undefined ? [who] : wordsOf(command)).map((word) => basename(word)).join(" ");
}

/** The results may have been edited, and must not lead to any other file. */
export function isReplayName(name: unknown): name is string {
  return typeof name === "string" && /^[^/\\]+\.ballpark$/.test(name);
}

async function eachLine(path: string, onLine: (line: string) => void): Promise<void> {
  const input = createReadStream(path);
  const onTooLong = (): void =>
    void input.destroy(new Error(`a line is over the limit of ${MAX_LINE_LENGTH} characters`));
  const lastLine = onLines(input, onLine, { maxLength: MAX_LINE_LENGTH, onTooLong });
  await finished(input);
  onLine(lastLine());
}
