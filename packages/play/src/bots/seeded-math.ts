import type { Bot } from "@ballpark/core";
import { Random } from "@ballpark/rng-clock";

/** Takes over a worker's `Math.random`, so that a bot which uses it still plays the same for a seed. */
export class SeededMath {
  #draw: (() => number) | undefined;

  constructor() {
    const unseeded = Math.random;
    Math.random = () => (this.#draw ?? unseeded)();
  }

  /** The bot draws from `seed` as it loads, and then from a twin of each stream that it is handed. */
  async load(seed: string | undefined, load: () => Promise<Bot>): Promise<Bot> {
    this.#draw = seed === undefined ? undefined : drawsOf(seed);
    const bot = await load().finally(() => {
      this.#draw = undefined;
    });
    const twins = new WeakMap<Random, () => number>();
    return (view) => {
      const { random } = view;
      this.#draw = twins.get(random) ?? drawsOf(random.save());
      twins.set(random, this.#draw);
      try {
        return bot(view);
      } finally {
        this.#draw = undefined;
      }
    };
  }
}

/** Most bots never draw, so the stream is made late. */
function drawsOf(seed: string | readonly number[]): () => number {
  let random: Random | undefined;
  return () => {
    random ??= new Random(`${seed}`, "Math.random");
    return random.float();
  };
}
