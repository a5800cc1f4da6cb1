import { pickWeighted, Random, type RandomState, type Weighted } from "@ballpark/rng-clock";

/** A bot that draws more than this is quicker to sample. */
const MAX_DRAWS = 4;
const MAX_BRANCHES = 256;

/**
 * The exact chance of each result of `run`, found by running it once for every way that its draws
 * can fall. It must depend on nothing but those draws. Gives `undefined` if there are too many ways,
 * as there are for `float`: nothing shows what the number is then compared with.
 */
export function chancesOf<T>(run: (random: Random) => T): Map<T, number> | undefined {
  const chances = new Map<T, number>();
  const paths: (readonly number[])[] = [[]];
  for (const path of paths) {
    const random = new ScriptedRandom(path, paths);
    const result = run(random);
    if (random.isOffScript) return undefined;
    chances.set(result, (chances.get(result) ?? 0) + random.chance);
  }
  return chances;
}

/** Takes the branches that it is told to, then first branches, and notes those that it passes by. */
class ScriptedRandom extends Random {
  /** Of all the branches taken so far. */
  chance = 1;
  /** Once it is, draws are ordinary ones, so that a bot that draws until it is content will end. */
  isOffScript = false;
  readonly #path: number[];
  readonly #others: (readonly number[])[];
  #draws = 0;

  constructor(path: readonly number[], others: (readonly number[])[]) {
    super("");
    this.#path = [...path];
    this.#others = others;
  }

  override int(min: number, max: number): number {
    // The ordinary draw comes first, as it refuses bad arguments.
    const ordinary = super.int(min, max);
    const branch = this.#branch(max - min + 1);
    if (branch === undefined) return ordinary;
    this.chance /= max - min + 1;
    return min + branch;
  }

  override pick<T>(items: readonly T[]): T {
    return items.length === 0 ? super.pick(items) : (items[this.int(0, items.length - 1)] as T);
  }

  override weighted<T extends Weighted>(items: readonly T[]): T {
    const ordinary = pickWeighted(items, super.float());
    const possible = items.filter(({ weight }) => weight > 0);
    const branch = this.#branch(possible.length);
    if (branch === undefined) return ordinary;
    const item = possible[branch] as T;
    this.chance *= item.weight / possible.reduce((total, { weight }) => total + weight, 0);
    return item;
  }

  override float(): number {
    this.isOffScript = true;
    return super.float();
  }

  override save(): RandomState {
    this.isOffScript = true;
    return super.save();
  }

  override goTo(state: RandomState): void {
    this.isOffScript = true;
    super.goTo(state);
  }

  #branch(count: number): number | undefined {
    const isNew = this.#draws === this.#path.length;
    if (isNew && (this.#draws === MAX_DRAWS || this.#others.length + count > MAX_BRANCHES))
      this.isOffScript = true;
    if (this.isOffScript) return undefined;
    if (isNew) {
      for (let other = 1; other < count; other++) this.#others.push([...this.#path, other]);
      this.#path.push(0);
    }
    return this.#path[this.#draws++];
  }
}
