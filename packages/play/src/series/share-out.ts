import type { Time } from "@ballpark/rng-clock";
import { Signal } from "../signal.ts";
import type { Batch, GameResult, Lane } from "./series.ts";

/** Results wait for all earlier ones, so lanes stop running ahead of a game that takes very long. */
const MOST_WAITING = 256;

export interface Games {
  readonly from: number;
  /** The first game that is not played. */
  readonly to: number;
  readonly largestBatch: number;
  /** Gets every result, in the order of the games. It ends the run by returning `true`. */
  onResult(result: GameResult, game: number): boolean | undefined;
}

/** Deals games out to lanes as they become free, and puts the results back in order. */
export class ShareOut {
  /** Settles with the first failure, or when all is played. */
  readonly finished: Promise<Batch["failure"]>;
  readonly #games: Games;
  readonly #time: Time;
  readonly #waiting = new Map<number, Batch>();
  readonly #delivery = new Signal();
  #dealt: number;
  #delivered: number;
  #isOver = false;
  #resolve: (failure: Batch["failure"]) => void = () => {};
  #reject: (error: unknown) => void = () => {};

  constructor(games: Games, time: Time) {
    this.#games = games;
    this.#time = time;
    this.#dealt = games.from;
    this.#delivered = games.from;
    this.finished = new Promise<Batch["failure"]>((resolve, reject) => {
      this.#resolve = resolve;
      this.#reject = reject;
    });
  }

  get hasMore(): boolean {
    return !this.#isOver && this.#dealt < this.#games.to;
  }

  /** Keeps a lane busy with batches of about `batchMs`. One that `canQueue` is dealt the next in advance. */
  feed(lane: Lane, batchMs: number, canQueue = false): void {
    this.#feed(lane, batchMs, canQueue).catch((error) => {
      this.#isOver = true;
      this.#reject(error);
    });
  }

  async #feed(lane: Lane, batchMs: number, canQueue: boolean): Promise<void> {
    const { to, largestBatch } = this.#games;
    for (let size = 1, isAlone = canQueue; this.hasMore; ) {
      if (this.#waiting.size >= MOST_WAITING) {
        await this.#nextDelivery();
        continue;
      }
      const [first, startedAt] = [this.#dealt, this.#time.now()];
      const count = Math.min(size, largestBatch, to - first);
      this.#dealt += count;
      this.#waiting.set(first, await lane.play(first, count));
      const fitting = (count * batchMs) / (this.#time.now() - startedAt);
      size = Math.max(1, Math.floor(Math.min(2 * count, fitting)));
      this.#deliver();
      // A long game must not queue behind another while a lane is idle.
      if (isAlone && size > 1) this.feed(lane, batchMs);
      isAlone &&= size === 1;
    }
  }

  #deliver(): void {
    for (let batch = this.#take(); batch; batch = this.#take()) {
      const isEnough = batch.results.some((each) => this.#games.onResult(each, this.#delivered++));
      this.#isOver = isEnough || batch.failure !== undefined || this.#delivered >= this.#games.to;
      if (this.#isOver) this.#resolve(isEnough ? undefined : batch.failure);
    }
    this.#delivery.emit();
  }

  #take(): Batch | undefined {
    const batch = this.#isOver ? undefined : this.#waiting.get(this.#delivered);
    this.#waiting.delete(this.#delivered);
    return batch;
  }

  #nextDelivery(): Promise<void> {
    return new Promise((resolve) => {
      const stop = this.#delivery.listen(() => {
        stop();
        resolve();
      });
    });
  }
}
