import type { Channel } from "@ballpark/arena";
import type { Processes } from "@ballpark/platform";
import type { Batch, Deal, Runner, Series } from "./series.ts";
import { playsBesideBots, repeatAdvice } from "./series.ts";
import type { Request } from "./serve.ts";

/** A runner whose games are played by a worker. */
export class WorkerRunner implements Runner {
  /** Fails if the worker cannot start. */
  readonly ready: Promise<void>;
  readonly #channel: Channel;
  readonly #requests: { readonly first: number; resolve(batch: Batch): void }[] = [];
  #failure: Batch["failure"];

  constructor(processes: Processes, series: Series) {
    this.#channel = processes.worker("series", {
      onLine: (line) => this.#receive(JSON.parse(line)),
      onClose: (fault) => {
        const failure = { game: this.#requests[0]?.first ?? 0, cause: deathOf(series, fault) };
        this.#receive({ results: [], failure });
      },
    });
    this.ready = this.#request(0, { series }).then(({ failure }) =>
      failure ? Promise.reject(new Error(failure.cause)) : undefined,
    );
  }

  play(deal: Deal): Promise<Batch> {
    return this.#request(deal.first, { deal });
  }

  async close(): Promise<void> {
    if (this.#requests.length > 0) this.#channel.kill();
    else await this.#channel.close();
  }

  async #request(first: number, request: Request): Promise<Batch> {
    if (this.#failure) return { results: [], failure: this.#failure };
    return new Promise((resolve) => {
      this.#requests.push({ first, resolve });
      this.#channel.send(JSON.stringify(request));
    });
  }

  #receive(batch: Batch): void {
    this.#requests.shift()?.resolve(batch);
    this.#failure ??= batch.failure;
    if (!this.#failure) return;
    for (const { resolve } of this.#requests.splice(0))
      resolve({ results: [], failure: this.#failure });
  }
}

/** A worker that is killed, or runs out of memory, has no last words. */
function deathOf(series: Series, fault: string): string {
  if (!playsBesideBots(series)) return `a process that plays the games ${fault}`;
  const names = new Set(series.bots.filter(({ kind }) => kind !== "ours").map(({ who }) => who));
  return `or soon after, the bot ${[...names].join(" or ")} ${fault}. ${repeatAdvice(series)}`;
}
