import { stateChecksum } from "../checksum.ts";
import type { Inputs, Pair } from "../game.ts";
import type { Match, Move } from "../match.ts";
import { isCutShort, linesOf, readBodyLine, readHeader, writeLine } from "./lines.ts";
import { parseReplay } from "./parse.ts";
import { FORMAT, type Player, REPLAY_LIMITS, type ReplayEnd, VERSION } from "./replay.ts";
import { type Run, readRuns, writeRuns } from "./runs.ts";

/** What a replay says about a match besides its moves. */
export interface RecordingDetails {
  readonly players?: Pair<Player>;
  /** When the match began, in ISO 8601. */
  readonly started?: string;
  /**
   * A replay to go on with, whose moves the match has already played. Its whole lines are written
   * first, as they are, so `players` and `started` are not used.
   */
  readonly earlier?: string | undefined;
  /**
   * Called once if the match outgrows a replay, with the limit in words, such as `5184000 steps`.
   * What was written stays readable, and no more is. Without this, the step throws a `RangeError`.
   */
  readonly onLimit?: (limit: string) => void;
}

const ANONYMOUS: Pair<Player> = [
  { name: "Player 1", who: "" },
  { name: "Player 2", who: "" },
];

/** A line of ticks ends early at either of these, so that one more tick always fits in it. */
const MAX_RUNS = 500;
const MAX_NEW_LENGTH = 1500;

function refuse(limit: string): never {
  throw new RangeError(`A replay has at most ${limit}`);
}

function isTooLong(text: string | undefined): boolean {
  return text !== undefined && text.length > REPLAY_LIMITS.textLength;
}

/** Cuts between clusters, so that no half of a letter or an emoji is left. */
function cut(text: string): string {
  if (!isTooLong(text)) return text;
  const firstLost = new Intl.Segmenter().segment(text).containing(REPLAY_LIMITS.textLength);
  return text.slice(0, firstLost?.index);
}

/**
 * Writes a match down as it is played. The text only ever grows, by whole lines, so it can go
 * straight to a file: one line for each turn, or for each second of a real-time game.
 */
export class Recorder<
  Config = unknown,
  State = unknown,
  Input extends string = string,
  Event = unknown,
> {
  readonly #match: Match<Config, State, Input, Event>;
  readonly #write: (line: string) => void;
  readonly #onLimit: (limit: string) => void;
  readonly #unwatch: () => void;
  readonly #entries = new Map<string, number>();
  readonly #tags = new Set<string>();
  #calls: { readonly call: string; readonly steps: number }[] = [];
  #newEntries: Inputs[] = [];
  #newLength = 0;
  #runs: Run[] = [];
  #runsState: State;
  #steps = 0;
  /** With those that were taken back, as the reader counts. */
  #stepsWritten = 0;
  #bytes = 0;
  #lastLine = "";
  #isDetached = false;

  /** Records a match from its start, or after `earlier`. `write` gets each line, with its line end. */
  constructor(
    match: Match<Config, State, Input, Event>,
    write: (line: string) => void,
    details: RecordingDetails = {},
  ) {
    this.#match = match;
    this.#write = write;
    this.#onLimit = details.onLimit ?? refuse;
    this.#runsState = match.state;
    if (details.earlier === undefined) this.#begin(details);
    else this.#goOnWith(details.earlier);
    this.#unwatch = match.watch({
      onStep: (move) => this.#record(move),
      onRestore: () => this.#goBack(),
    });
  }

  #begin(details: RecordingDetails): void {
    const { game, config, seed, steps } = this.#match;
    if (steps > 0) throw new RangeError("A recording must start before the match's first step");
    if (seed.length > REPLAY_LIMITS.seedLength)
      throw new RangeError(`A replay's seed has at most ${REPLAY_LIMITS.seedLength} characters`);
    const players = (details.players ?? ANONYMOUS).map(({ name, who }) => ({
      name: cut(name),
      who: cut(who),
    }));
    const started = cut(details.started ?? "");
    const header = {
      format: FORMAT,
      version: VERSION,
      game: game.id,
      rules: game.rulesVersion,
      config,
      seed,
      players,
      started,
    };
    if (!isReadable(writeLine(header, "")))
      throw new RangeError("The config is too long for a replay, or is not an object");
    this.#line(header);
  }

  #goOnWith(text: string): void {
    const { moves, tags, end } = parseReplay(text);
    if (moves.length !== this.#match.steps)
      throw new RangeError("The match must have played the moves of the earlier replay");
    for (const tag of tags) this.#tags.add(tag);
    for (const { call } of moves) {
      this.#steps++;
      if (call !== undefined) this.#calls.push({ call, steps: this.#steps });
    }
    for (const [line, number] of linesOf(text)) {
      if (isCutShort(line)) break;
      const body = this.#lastLine ? readBodyLine(line, this.#lastLine, number) : undefined;
      if (body && "move" in body) this.#stepsWritten++;
      if (body && "ticks" in body) {
        for (const { p1, p2, call } of body.new)
          this.#entries.set(JSON.stringify({ p1, p2, call }), this.#entries.size);
        for (const { length } of readRuns(body.ticks) ?? []) this.#stepsWritten += length;
      }
      this.#bytes += line.length + 1;
      this.#lastLine = line;
      this.#write(`${line}\n`);
    }
    if (!end && this.#match.winner !== null) this.#seal();
  }

  /** Labels the match, for whoever reads the replay. */
  tag(label: string): void {
    const tag = cut(label);
    if (this.#tags.has(tag)) return;
    if (this.#tags.size === REPLAY_LIMITS.tags)
      throw new RangeError(`A replay has at most ${REPLAY_LIMITS.tags} tags`);
    this.#tags.add(tag);
    this.#line({ tag });
    if (this.#match.winner !== null) this.#seal();
  }

  /** Notes the milliseconds of play at which an unfinished match is left, as its replay's `leftAt`. */
  leaveAt(playedMs: number): void {
    this.flush();
    // A take-back of nothing, so that every reader of this version of the format takes the line.
    this.#line({ back: this.#steps, at: Math.floor(playedMs) });
  }

  /** Writes the ticks that are still waiting for their second to fill. Call it before quitting. */
  flush(): void {
    if (this.#runs.length === 0) return;
    const fresh = this.#newEntries.length > 0 ? { new: this.#newEntries } : {};
    const line = {
      ...fresh,
      ticks: writeRuns(this.#runs),
      state: stateChecksum(this.#match.game, this.#runsState),
    };
    this.#newEntries = [];
    this.#newLength = 0;
    this.#runs = [];
    this.#line(line);
  }

  /** Flushes, and writes nothing from then on. The match can go on without it. */
  detach(): void {
    this.#unwatch();
    this.flush();
    this.#isDetached = true;
  }

  #record({ p1, p2, call, at, key }: Move<Input>): void {
    if (++this.#stepsWritten > REPLAY_LIMITS.steps) this.#stopAt(`${REPLAY_LIMITS.steps} steps`);
    if (isTooLong(p1) || isTooLong(p2) || isTooLong(call) || isTooLong(key))
      this.#stopAt(`${REPLAY_LIMITS.textLength} characters in an input`);
    if (this.#isDetached) return;
    const { game, state, steps, winner } = this.#match;
    this.#steps = steps;
    if (call !== undefined) this.#calls.push({ call, steps });
    const isTick = game.realTime && at === undefined && key === undefined;
    const entry = isTick ? this.#entryFor({ p1, p2, call }) : undefined;
    if (entry !== undefined) {
      this.#addTick(entry);
      const isLong = this.#runs.length >= MAX_RUNS || this.#newLength >= MAX_NEW_LENGTH;
      if (isLong || steps % Math.ceil(game.stepsPerSecond) === 0) this.flush();
    } else {
      this.flush();
      this.#line({
        move: { p1, p2, call, at: at && Math.floor(at + 0.5), key },
        state: stateChecksum(game, state),
      });
    }
    if (winner !== null) this.#seal();
  }

  /** Once the table is full, new inputs have no entry, and are written as a turn is. */
  #entryFor(inputs: Inputs): number | undefined {
    const name = JSON.stringify(inputs);
    let entry = this.#entries.get(name);
    if (entry === undefined && this.#entries.size < REPLAY_LIMITS.inputs) {
      entry = this.#entries.size;
      this.#entries.set(name, entry);
      this.#newEntries.push(inputs);
      this.#newLength += name.length;
    }
    return entry;
  }

  #addTick(entry: number): void {
    const run = this.#runs.at(-1);
    if (run?.entry === entry) run.length++;
    else this.#runs.push({ entry, length: 1 });
    this.#runsState = this.#match.state;
  }

  #goBack(): void {
    const back = this.#match.steps;
    if (back > this.#steps) throw new RangeError("A recorded match cannot be restored forwards");
    this.#steps = back;
    this.flush();
    this.#calls = this.#calls.filter(({ steps }) => steps <= back);
    this.#line({ back });
    if (this.#match.winner !== null) this.#seal();
  }

  #seal(): void {
    this.flush();
    const end = endOf(
      this.#match,
      this.#calls.map(({ call }) => call),
    );
    // The tags are repeated so that the last line alone sums the match up.
    this.#line({ end, tags: [...this.#tags] });
  }

  #line(value: object): void {
    if (this.#isDetached) return;
    const line = writeLine(value, this.#lastLine);
    this.#bytes += line.length + 1;
    if (line.length > REPLAY_LIMITS.lineLength) {
      this.#stopAt(`${REPLAY_LIMITS.lineLength} characters in a line`);
    } else if (this.#bytes > REPLAY_LIMITS.bytes) {
      this.#stopAt(`${REPLAY_LIMITS.bytes} bytes`);
    } else {
      this.#lastLine = line;
      this.#write(`${line}\n`);
    }
  }

  #stopAt(limit: string): void {
    this.flush();
    // Those last ticks may have met a limit of their own.
    if (this.#isDetached) return;
    this.detach();
    this.#onLimit(limit);
  }
}

function isReadable(header: string): boolean {
  try {
    readHeader(header);
    return true;
  } catch {
    return false;
  }
}

/** How a match stands, in the words of a replay's last line. */
export function endOf(
  { game, state, steps, winner }: Match,
  callsMade: readonly string[],
): ReplayEnd | null {
  const calls = new Map<string, number>();
  for (const call of callsMade) calls.set(call, (calls.get(call) ?? 0) + 1);
  return (
    winner && {
      winner,
      steps,
      score: game.score?.(state) ?? [0, 0],
      calls: Object.fromEntries(calls),
    }
  );
}
