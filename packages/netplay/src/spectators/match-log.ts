import { type Match, type Move, type Pair, stateChecksum } from "@ballpark/core";
import { Random, type RandomState } from "@ballpark/rng-clock";
import { isDealt } from "../deals.ts";
import { encode, RUN_LENGTH } from "./bulletins.ts";

/** Characters of moves in a text, which leaves room for the rest of it. */
const PAGE_LENGTH = 1600;

type Run = [count: number, move: Move];

/** A text of moves, and the step that it leads to. */
export interface Page {
  readonly text: string;
  readonly to: number;
}

/** What spectators are told of a match. */
export type Log = Pick<MatchLog, "match" | "opening" | "name" | "after">;

/** The confirmed moves of a match, as texts that every spectator shares. */
export class MatchLog {
  readonly match: Match;
  /** The text that starts it. It changes with the players' names. */
  opening = "";
  readonly #id: string;
  /** The stream that the deal was drawn from. It has far fewer bits than the seed, which stays hidden. */
  readonly #deal: RandomState | undefined;
  readonly #pages: Page[] = [];
  /** The moves since the last full page. */
  #runs: Run[] = [];
  #length = 0;
  /** Texts of the latest moves, by their first step. Those who keep up all want the same one. */
  readonly #tails = new Map<number, Page>();

  /** Follows a match that has not begun. `id` tells it from any other. */
  constructor(match: Match, id: string) {
    this.match = match;
    this.#id = id;
    if (isDealt(match.game, match.config)) this.#deal = new Random(match.seed, "deal").save();
    match.watch({ onStep: (move, _, before) => this.#add(move, before) });
  }

  name(names: Pair<string>): void {
    const config = this.match.config as Record<string, unknown>;
    const deal = this.#deal && [...this.#deal];
    this.opening = encode({ type: "match", id: this.#id, names: [...names], config, deal });
  }

  /** The next text for someone who has this many steps. It may start with some of them again. */
  after(steps: number): Page | undefined {
    if (steps >= this.match.steps) return undefined;
    if (steps < this.#pagedSteps) return this.#pages.find(({ to }) => to > steps);
    const tail = this.#tails.get(steps) ?? this.#tail(steps);
    this.#tails.set(steps, tail);
    return tail;
  }

  get #pagedSteps(): number {
    return this.#pages.at(-1)?.to ?? 0;
  }

  #add({ p1, p2, call, at, key }: Move, before: unknown): void {
    if (this.#tails.size > 0) this.#tails.clear();
    const move = { p1, p2, call, at, key };
    const last = this.#runs.at(-1);
    if (last && last[0] < RUN_LENGTH && this.match.game.realTime && isSame(last[1], move)) {
      last[0]++;
      return;
    }
    const length = JSON.stringify([RUN_LENGTH, move]).length + 1;
    if (last && this.#length + length > PAGE_LENGTH) this.#turnPage(before);
    this.#runs.push([1, move]);
    this.#length += length;
  }

  /** Closes the page before the step that has just been played. */
  #turnPage(state: unknown): void {
    const sum = stateChecksum(this.match.game, state);
    const from = this.#pagedSteps;
    const text = encode({ type: "moves", from, runs: this.#runs, sum, behind: true });
    this.#pages.push({ text, to: this.match.steps - 1 });
    this.#runs = [];
    this.#length = 0;
  }

  #tail(from: number): Page {
    const { game, state, steps } = this.match;
    const runs: Run[] = [];
    let end = this.#pagedSteps;
    for (const [count, move] of this.#runs) {
      end += count;
      if (end > from) runs.push([Math.min(count, end - from), move]);
    }
    const text = encode({ type: "moves", from, runs, sum: stateChecksum(game, state) });
    return { text, to: steps };
  }
}

function isSame(a: Move, b: Move): boolean {
  return a.p1 === b.p1 && a.p2 === b.p2 && a.call === b.call && a.key === b.key;
}
