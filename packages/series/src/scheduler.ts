import { Signal } from "@ballpark/platform";
import type { Time } from "@ballpark/rng-clock";
import type { Batch, GameResult, Runner, Span } from "./series.ts";

/** Results wait for all earlier ones, so runners stop running ahead of a game that takes very long. */
const MOST_WAITING_BYTES = 32 << 20;
const RESULT_BYTES = 100;

export interface Schedule {
  readonly spans: Iterator<Span>;
  /** From the number of a game to that of the next in its span. */
  readonly stride: number;
  readonly largestBatch: number;
  /** Gets every result, in the order of the spans. It ends the run by returning `true`. */
  onResult(result: GameResult, game: number): boolean | undefined;
}

/** What is left of a span, and the place of its next game in the order of all. */
interface Rest {
  first: number;
  count: number;
  place: number;
  readonly isBlock: boolean;
}

interface Job {
  readonly runner: Runner;
  readonly batchMs: number;
  /** The block that it has begun, which no other may go on with. */
  block?: Rest | undefined;
}

/** Deals games out to runners as they become free, and puts the results back in order. */
export class Scheduler {
  /** Settles with the first failure, or when all is played. */
  readonly finished: Promise<Batch["failure"]>;
  readonly #schedule: Schedule;
  readonly #time: Time;
  readonly #waiting = new Map<number, Batch & { readonly first: number }>();
  readonly #delivery = new Signal();
  #next: Rest | undefined;
  #places = 0;
  #delivered = 0;
  #waitingBytes = 0;
  #isOver = false;
  #resolve: (failure: Batch["failure"]) => void = () => {};
  #reject: (error: unknown) => void = () => {};

  constructor(schedule: Schedule, time: Time) {
    this.#schedule = schedule;
    this.#time = time;
    this.#advance();
    this.finished = new Promise<Batch["failure"]>((resolve, reject) => {
      this.#resolve = resolve;
      this.#reject = reject;
    });
  }

  /** Whether another runner would find work. */
  get hasMore(): boolean {
    return !this.#isOver && this.#next !== undefined;
  }

  /** Keeps a runner busy with batches of about `batchMs`. One that `canQueue` is dealt the next in advance. */
  feed(runner: Runner, batchMs: number, canQueue = false): void {
    this.#start({ runner, batchMs }, canQueue);
  }

  #start(job: Job, canQueue: boolean): void {
    this.#feed(job, canQueue).catch((error) => {
      this.#isOver = true;
      this.#reject(error);
    });
  }

  async #feed(job: Job, canQueue: boolean): Promise<void> {
    const { stride, largestBatch } = this.#schedule;
    for (let size = 1, isAlone = canQueue; !this.#isOver; ) {
      const rest = job.block ?? this.#next;
      if (!rest) return;
      if (this.#waitingBytes >= MOST_WAITING_BYTES && rest.place !== this.#delivered) {
        await this.#nextDelivery();
        continue;
      }
      const { first, place } = rest;
      const count = Math.min(size, largestBatch, rest.count);
      rest.first += count * stride;
      rest.place += count;
      rest.count -= count;
      if (rest === this.#next && (rest.isBlock || rest.count === 0)) this.#advance();
      job.block = rest.isBlock && rest.count > 0 ? rest : undefined;

      const startedAt = this.#time.now();
      const batch = await job.runner.play({ first, count, isLast: !job.block });
      const fitting = (count * job.batchMs) / (this.#time.now() - startedAt);
      size = Math.max(1, Math.floor(Math.min(2 * size, fitting)));
      this.#waiting.set(place, { ...batch, first });
      this.#waitingBytes += bytesOf(batch);
      this.#deliver();
      // A long game must not queue behind another while a runner is idle.
      if (isAlone && size > 1) this.#start(job, false);
      isAlone &&= size === 1;
    }
  }

  #advance(): void {
    const span: Span | undefined = this.#schedule.spans.next().value;
    this.#next = span && { ...span, place: this.#places };
    this.#places += span?.count ?? 0;
  }

  #deliver(): void {
    const { stride, onResult } = this.#schedule;
    while (!this.#isOver) {
      const batch = this.#waiting.get(this.#delivered);
      if (!batch) break;
      const { first, results, failure } = batch;
      this.#waiting.delete(this.#delivered);
      this.#waitingBytes -= bytesOf(batch);
      this.#delivered += results.length;
      const isEnough = results.some((result, index) => onResult(result, first + index * stride));
      this.#isOver = isEnough || failure !== undefined || this.#delivered === this.#places;
      if (this.#isOver) this.#resolve(isEnough ? undefined : failure);
    }
    this.#delivery.emit();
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

function bytesOf({ results }: Batch): number {
  return results.reduce((sum, { replay }) => sum + RESULT_BYTES + (replay?.text.length ?? 0), 0);
}
