import type { Game, InputOf, MatchOf, Move, StateOf } from "@ballpark/core";
import { Match } from "@ballpark/core";
import type { PlayedStep } from "@ballpark/plugin";

export type Turn<G extends Game = Game> = PlayedStep<G>;

const TURNS_PER_PAGE = 256;
/** Enough for the latest turns, which may lie across two pages, and for one page elsewhere. */
const PAGES_KEPT = 3;

/**
 * The steps of a match, less those that were taken back. A long match has too many states to keep,
 * so it keeps the moves and the first state of each page, and plays a page again when it is needed.
 */
export class History<G extends Game = Game> implements Iterable<Turn<G>> {
  readonly #moves: Move<InputOf<G>>[] = [];
  readonly #starts: StateOf<G>[] = [];
  readonly #pages = new Map<number, Turn<G>[]>();
  readonly #match: MatchOf<G>;

  /** Follows a match that has not begun. Real time has no turns. */
  constructor(match: MatchOf<G>) {
    this.#match = match;
    if (match.game.realTime) return;
    match.watch({
      onStep: (move, { state, events }, before) => this.#add({ before, move, state, events }),
      onRestore: () => {
        this.#moves.length = match.steps;
        this.#pages.clear();
      },
    });
  }

  get length(): number {
    return this.#moves.length;
  }

  /** As in an array, a negative index counts from the end. */
  at(index: number): Turn<G> | undefined {
    const step = index < 0 ? this.length + index : index;
    if (step < 0 || step >= this.length) return undefined;
    return this.#page(Math.floor(step / TURNS_PER_PAGE))[step % TURNS_PER_PAGE];
  }

  /** The last `count` of the first `steps` turns. */
  leadingTo(steps: number, count: number): Turn<G>[] {
    const length = Math.min(steps, count);
    return Array.from({ length }, (_, index) => this.at(steps - length + index) as Turn<G>);
  }

  /** The moves of the first `steps` turns. */
  movesUpTo(steps: number): Move<InputOf<G>>[] {
    return this.#moves.slice(0, steps);
  }

  findLastIndex(fits: (turn: Turn<G>) => boolean): number {
    let step = this.length - 1;
    while (step >= 0 && !fits(this.at(step) as Turn<G>)) step--;
    return step;
  }

  *[Symbol.iterator](): Iterator<Turn<G>> {
    for (let step = 0; step < this.length; step++) yield this.at(step) as Turn<G>;
  }

  #add(turn: Turn<G>): void {
    const number = Math.floor(this.length / TURNS_PER_PAGE);
    if (this.length % TURNS_PER_PAGE === 0) this.#starts[number] = turn.before;
    this.#page(number).push(turn);
    this.#moves.push(turn.move);
  }

  #page(number: number): Turn<G>[] {
    let page = this.#pages.get(number);
    if (page) return page;
    const [oldest = 0] = this.#pages.keys();
    if (this.#pages.size === PAGES_KEPT) this.#pages.delete(oldest);
    page = this.#playAgain(number);
    this.#pages.set(number, page);
    return page;
  }

  #playAgain(number: number): Turn<G>[] {
    const { game, config, seed } = this.#match;
    const match = new Match(game, config, seed);
    const steps = number * TURNS_PER_PAGE;
    match.restore({ state: this.#starts[number] as StateOf<G>, steps });
    return this.#moves.slice(steps, steps + TURNS_PER_PAGE).map((move) => {
      const before = match.state;
      const { state, events } = match.play(move);
      return { before, move, state, events };
    });
  }
}
