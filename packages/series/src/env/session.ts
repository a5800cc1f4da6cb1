import { ChannelBot } from "@ballpark/arena";
import { freshSeed } from "@ballpark/platform";
import type { Context, GameEntry, Values } from "@ballpark/play";
import { hasSecrets } from "@ballpark/play";
import { contestantFor } from "@ballpark/play/match";
import type { Reply, Writer } from "./replies.ts";
import { jsonWriter, packedWriter } from "./replies.ts";
import type { Reset } from "./requests.ts";
import { BadRequest, readActions, readRequest } from "./requests.ts";
import { Table } from "./table.ts";
import type { Terms } from "./terms.ts";
import { termsOf } from "./terms.ts";

export type { Reply };

/** `ballpark env`, without its pipes: a batch of games, and a reply to each request. */
export class EnvSession {
  readonly #context: Context;
  readonly #entry: GameEntry;
  readonly #terms: Terms;
  readonly #moveTimeMs: number | undefined;
  #settings: Reset;
  #tables: Table[] = [];
  #write!: Writer;

  constructor(context: Context, entry: GameEntry, flags: Values) {
    this.#context = context;
    this.#entry = entry;
    this.#terms = termsOf(context, entry, flags);
    this.#moveTimeMs = flags.moveTime as number | undefined;
    this.#settings = { type: "reset", seed: flags.seed?.toString() ?? freshSeed(context.platform) };
  }

  /** The first line. */
  get greeting(): Reply {
    const { game, inputs, observationSize, rowsPerGame } = this.#terms;
    const { id, bounds = null, realTime } = game;
    return { line: { game: id, inputs, observationSize, bounds, rowsPerGame, realTime } };
  }

  /** A promise must settle before the next request. It throws if a bot or the game is at fault. */
  answer(line: string): Reply | Promise<Reply> {
    try {
      const request = readRequest(line, this.#terms);
      return request.type === "reset" ? this.#reset(request) : this.#step(request.actions);
    } catch (error) {
      if (error instanceof BadRequest) return { line: { error: error.message } };
      throw error;
    }
  }

  #step(actions: unknown): Reply | Promise<Reply> {
    const tables = this.#tables;
    const inputs = readActions(actions, tables, this.#terms);
    const waits: Promise<void>[] = [];
    for (let index = 0; index < tables.length; index++) {
      const work = tables[index]?.step(inputs[2 * index], inputs[2 * index + 1]);
      if (work) waits.push(work);
    }
    if (waits.length === 0) return this.#write(tables);
    return Promise.all(waits).then(() => this.#write(tables));
  }

  async #reset(request: Reset): Promise<Reply> {
    this.#settings = { ...this.#settings, ...request };
    const { games = 1, seed, packed, states = !packed } = this.#settings;
    const dropped = this.#tables.splice(request.seed === undefined ? games : 0);
    await Promise.all(dropped.map(({ opponent }) => opponent?.close?.()));
    const kept = this.#tables.length;
    const added = Array.from({ length: games - kept }, (_, at) => this.#open(`${seed}`, kept + at));
    this.#tables.push(...(await Promise.all(added)));
    await Promise.all(this.#tables.map((table) => table.reset()));
    this.#write = (packed ? packedWriter : jsonWriter)(this.#terms, states, games);
    return this.#write(this.#tables);
  }

  /** A user's bot may remember, so each table has a copy of its own. */
  async #open(seed: string, index: number): Promise<Table> {
    const { opponent } = this.#terms;
    const setup = {
      moveTimeMs: this.#moveTimeMs,
      seed: `${seed}/${index}`,
      isSecret: hasSecrets(this.#entry),
    };
    const bot = opponent && (await contestantFor(this.#context, this.#entry, opponent, setup));
    if (bot instanceof ChannelBot) await bot.launch();
    return new Table(this.#terms, seed, index, bot);
  }
}
