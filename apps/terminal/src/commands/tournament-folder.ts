// The folder of `tournament --out`, as docs/formats.md describes it.
import { appendFileSync, createReadStream, existsSync } from "node:fs";
import { join } from "node:path";
import { createInterface } from "node:readline";
import type { Fixture } from "@ballpark/arena";
import { UsageError } from "@ballpark/play/errors.ts";
import type { GameEntry } from "@ballpark/play/games/entry.ts";
import type { Notices } from "@ballpark/play/platform/notices.ts";
import type { GameResult, Series } from "@ballpark/play/series/series.ts";
import type { Kept, Terms } from "@ballpark/play/series/tournament-files.ts";
import {
  differenceOf,
  parseResult,
  parseTerms,
  resultLine,
  termsOf,
} from "@ballpark/play/series/tournament-files.ts";
import { causeOf } from "../node/store/folders.ts";
import { decodeText, readLimited } from "../node/store/read-file.ts";
import { writeAtomically } from "../node/store/write-file.ts";
import { numberedName, recordIn, replaySaver } from "./record-games.ts";

const MAX_TERMS_BYTES = 1 << 20;

function cannotGoOn(path: string, error: unknown): Error {
  return new Error(`cannot go on from ${path}: ${causeOf(error)}. Nothing was changed.`);
}

export class TournamentFolder {
  readonly #notices: Notices;
  readonly #folder: string;
  readonly #termsPath: string;
  readonly #resultsPath: string;
  readonly #terms: Terms | undefined;
  readonly #saveReplay: ReturnType<typeof replaySaver>;
  /** An interruption may have cut the last line short. */
  #separator = "";

  constructor(notices: Notices, folder: string) {
    this.#notices = notices;
    this.#folder = folder;
    this.#termsPath = join(folder, "tournament.json");
    this.#resultsPath = join(folder, "results.jsonl");
    this.#saveReplay = replaySaver(notices, folder);
    if (!existsSync(this.#termsPath) && !existsSync(this.#resultsPath)) return;
    try {
      this.#terms = parseTerms(decodeText(readLimited(this.#termsPath, MAX_TERMS_BYTES)));
    } catch (error) {
      throw cannotGoOn(this.#termsPath, error);
    }
  }

  get seed(): string | undefined {
    return this.#terms?.seed;
  }

  /** Takes the folder for this tournament, and gives the results that it has, from the first game on. */
  async *open(entry: GameEntry, series: Series): AsyncGenerator<Kept> {
    const terms = termsOf(entry, series);
    const difference = this.#terms && differenceOf(this.#terms, terms);
    if (difference)
      throw new UsageError(
        `${this.#folder} holds a tournament with ${difference}. Repeat its call, or choose another folder.`,
      );
    const text = `${JSON.stringify(terms, null, 2)}\n`;
    if (!this.#terms) recordIn(this.#folder, () => writeAtomically(this.#termsPath, text));
    if (!existsSync(this.#resultsPath)) return;
    try {
      yield* this.#results();
    } catch (error) {
      throw cannotGoOn(this.#resultsPath, error);
    }
  }

  async *#results(): AsyncGenerator<Kept> {
    const input = createReadStream(this.#resultsPath, "utf8").on("data", (chunk) => {
      this.#separator = chunk.at(-1) === "\n" ? "" : "\n";
    });
    let next = 1;
    let hasLaterLines = false;
    for await (const line of createInterface({ input })) {
      const kept = parseResult(line);
      // A game that was played twice has two lines.
      hasLaterLines ||= kept ? kept.game > next : line.trim() !== "";
      if (kept?.game !== next) continue;
      hasLaterLines = false;
      next++;
      yield kept;
    }
    if (hasLaterLines)
      this.#notices.tell(
        `${this.#resultsPath} has no sound line for game ${next}, so play goes on from there.`,
      );
  }

  /** The replay comes first, so a game that has a result has both. */
  add(entry: GameEntry, series: Series, fixture: Fixture, game: number, result: GameResult): void {
    const name = `${numberedName(entry.game.id, game)}.ballpark`;
    if (result.replay) this.#saveReplay(join(this.#folder, name), game, result.replay);
    const line = `${this.#separator}${resultLine(series, fixture, game, result, name)}\n`;
    recordIn(this.#folder, () => appendFileSync(this.#resultsPath, line));
    this.#separator = "";
  }
}
