/** Where a clock gets its time and its timers. */
export interface Time {
  /** Milliseconds since any fixed moment. */
  now(): number;
  /** Calls back once after `ms` milliseconds. Returns a function that cancels the call. */
  after(ms: number, callback: () => void): () => void;
}

interface Timer {
  readonly due: number;
  readonly callback: () => void;
}

/** Time that passes only when told to, for tests and simulations. */
export class ManualTime implements Time {
  #now = 0;
  readonly #timers: Timer[] = [];

  /** Milliseconds passed so far. */
  now(): number {
    return this.#now;
  }

  /** Calls back when time has been advanced by `ms`. Returns a function that cancels the call. */
  after(ms: number, callback: () => void): () => void {
    const timer = { due: this.#now + Math.max(0, ms), callback };
    const place = this.#timers.findLastIndex(({ due }) => due <= timer.due) + 1;
    this.#timers.splice(place, 0, timer);
    return () => {
      const index = this.#timers.indexOf(timer);
      if (index >= 0) this.#timers.splice(index, 1);
    };
  }

  /** Lets `ms` pass, running each timer at the moment it is due. */
  advance(ms: number): void {
    const end = this.#now + ms;
    for (let timer = this.#timers[0]; timer && timer.due <= end; timer = this.#timers[0]) {
      this.#timers.shift();
      this.#now = Math.max(this.#now, timer.due);
      timer.callback();
    }
    this.#now = Math.max(this.#now, end);
  }

  /** Lets `ms` pass with no timer running, as on a machine that sleeps. */
  stall(ms: number): void {
    this.#now += ms;
  }
}
