import type { Channel } from "@ballpark/arena";
import { BotFault } from "@ballpark/arena";
import { otherSeat } from "@ballpark/core";
import type { Note, Processes } from "@ballpark/platform/processes.ts";
import type { Failure } from "@ballpark/play/bots/open-worker.ts";
import { openWorker } from "@ballpark/play/bots/open-worker.ts";
import type { Context } from "@ballpark/play/context.ts";
import type { GameEntry } from "@ballpark/play/games/entry.ts";
import { describeState } from "@ballpark/play/games/entry.ts";
import { readNoted } from "./noted-lane.ts";
import type { Batch, Deal, Runner, Series } from "./series.ts";

const LOOK_MS = 500;
const LOOKS_UNTIL_SLOW = 4;

interface Request {
  readonly first: number;
  resolve(batch: Batch): void;
}

/** A runner whose games are played by a worker. With a note, the user's modules are loaded there too. */
export class WorkerRunner implements Runner {
  /** Fails if the worker or a module cannot start. */
  readonly ready: Promise<void>;
  readonly #context: Context;
  readonly #entry: GameEntry;
  readonly #series: Series;
  readonly #note: Note | undefined;
  readonly #channel: Channel;
  readonly #requests: Request[] = [];
  #failure: Batch["failure"];
  #cancelLook: (() => void) | undefined;

  constructor(
    context: Context,
    processes: Processes,
    entry: GameEntry,
    series: Series,
    note?: Note,
  ) {
    this.#context = context;
    this.#entry = entry;
    this.#series = series;
    this.#note = note;
    const onLine = (line: string): void => this.#requests.shift()?.resolve(JSON.parse(line));
    this.#channel = openWorker(processes, { onLine, onFailure: (why) => this.#fail(why) }, note);
    this.ready = this.#request(0, { type: "series", series, isNoted: note !== undefined }).then(
      ({ failure }) => (failure ? Promise.reject(new Error(failure.cause)) : undefined),
    );
    if (note) this.#look(note, "", 0);
  }

  play(deal: Deal): Promise<Batch> {
    return this.#request(deal.first, { type: "play", deal });
  }

  async close(): Promise<void> {
    this.#cancelLook?.();
    if (this.#requests.length > 0) this.#channel.kill();
    else await this.#channel.close();
  }

  async #request(first: number, message: object): Promise<Batch> {
    if (this.#failure) return { results: [], failure: this.#failure };
    return new Promise((resolve) => {
      this.#requests.push({ first, resolve });
      this.#channel.send(JSON.stringify(message));
    });
  }

  #fail(failure: Failure): void {
    this.#channel.kill();
    this.#cancelLook?.();
    this.#failure = this.#blame(failure);
    for (const { resolve } of this.#requests.splice(0))
      resolve({ results: [], failure: this.#failure });
  }

  #blame({ fault, path }: Failure): Batch["failure"] {
    const [, bot, question] = readNoted(this.#note?.read() ?? "") ?? [];
    const noted = bot === undefined ? undefined : this.#series.bots[bot]?.who;
    const who = path ?? noted;
    if (!who || !question) {
      const culprit = who ? `the bot ${who}` : "a process that plays the games";
      return { game: this.#requests[0]?.first ?? 0, cause: `${culprit} ${fault}` };
    }
    const [game, seat, state] = question;
    const position = describeState(this.#entry, state);
    const { message } = new BotFault(who, who === noted ? seat : otherSeat(seat), position, fault);
    return { game, cause: message };
  }

  /** Names a bot whose question has stayed the same for a while. */
  #look(note: Note, last: string, looks: number): void {
    const { platform, notices } = this.#context;
    const text = note.read();
    const sameFor = text === last && this.#requests.length > 0 ? looks + 1 : 0;
    const [, bot, question] = (sameFor >= LOOKS_UNTIL_SLOW && readNoted(text)) || [];
    if (bot !== undefined) {
      const doing = question
        ? `, as player ${question[1]} at ${describeState(this.#entry, question[2])}`
        : " to load";
      notices.tellOfWait(`the bot ${this.#series.bots[bot]?.who}${doing}`, platform.time.now());
    }
    this.#cancelLook = platform.time.after(LOOK_MS, () => this.#look(note, text, sameFor));
  }
}
