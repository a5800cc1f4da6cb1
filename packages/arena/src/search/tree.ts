import type { Seat } from "@ballpark/core";
import type { Aim } from "./aim.ts";
import type { Chooser } from "./branch.ts";
import type { Simulator } from "./simulator.ts";
import { SimultaneousTurn } from "./simultaneous-turn.ts";
import { StateKeys } from "./state-keys.ts";
import { Turn } from "./turn.ts";

/** It keeps no state, which may be large: each descent makes it again. */
interface Node<Input extends string> {
  /** The worth that is still to come, from the side of seat 1. */
  value: number;
  /** Whether the descent under way has passed through it. */
  isOpen: boolean;
  chooser: Chooser<Input> | undefined;
}

/** The states that one search has met. Equal states are one node, by whatever way they came. */
export class Tree<State, Input extends string> {
  readonly #simulator: Simulator<State, Input>;
  readonly #aim: Aim<State>;
  readonly #root: Node<Input>;
  readonly #start: State;
  readonly #keys = new StateKeys();
  readonly #nodes = new Map<string, Node<Input>>();
  readonly #longestPlayout: number;
  #horizon: number;
  #least = Infinity;
  #most = -Infinity;

  constructor(simulator: Simulator<State, Input>, aim: Aim<State>, state: State, width: number) {
    this.#simulator = simulator;
    this.#aim = aim;
    this.#root = { value: 0, isOpen: false, chooser: undefined };
    this.#start = state;
    this.#nodes.set(this.#keys.of(state), this.#root);
    // Each of the `width` inputs must get its try, or a win in one could be missed.
    this.#longestPlayout = Math.floor((simulator.budget - simulator.steps) / width) - 1;
    this.#horizon = aim.horizon;
  }

  /** Descends to a new state, plays on from there at random, and tells the states on the way. */
  grow(): void {
    this.#visit(this.#root, this.#start);
    // While everything looks alike, look further.
    if (this.#least === this.#most) this.#horizon++;
  }

  decide(seat: Seat): Input {
    return this.#chooserOf(this.#root, this.#start).decide(seat);
  }

  #visit(node: Node<Input>, state: State): void {
    if (node.isOpen || this.#simulator.result(state) !== null) return;
    node.isOpen = true;
    const chooser = this.#chooserOf(node, state);
    const branch = chooser.explore(this.#most > this.#least ? this.#most - this.#least : 1);
    const after = this.#simulator.step(state, branch.inputs, branch.nextRoll());
    branch.lastKey = this.#keys.of(after, branch.lastKey);
    const next = this.#reach(after, branch.lastKey);
    const { points, discount } = this.#aim;
    const worth = points(after) - points(state) + discount * next.value;
    this.#least = Math.min(this.#least, worth);
    this.#most = Math.max(this.#most, worth);
    branch.record(next, worth);
    node.value = chooser.learn();
    node.isOpen = false;
  }

  #reach(state: State, key: string): Node<Input> {
    const known = this.#nodes.get(key);
    if (known) {
      this.#visit(known, state);
      return known;
    }
    const node = { value: this.#playOut(state), isOpen: false, chooser: undefined };
    this.#nodes.set(key, node);
    return node;
  }

  #chooserOf(node: Node<Input>, state: State): Chooser<Input> {
    if (node.chooser) return node.chooser;
    const { game, random } = this.#simulator;
    const legal = (seat: Seat): readonly Input[] => game.legal(state, seat);
    const [seat, other] = game.seats(state) as readonly [Seat, Seat?];
    node.chooser = other
      ? new SimultaneousTurn([legal(1), legal(2)], random)
      : new Turn(seat, legal(seat), random);
    return node.chooser;
  }

  #playOut(start: State): number {
    const { points, discount } = this.#aim;
    let state = start;
    let worth = 0;
    let weight = 1;
    for (let left = Math.min(this.#horizon, this.#longestPlayout); ; left--) {
      const result = this.#simulator.result(state);
      if (result !== null || left <= 0 || this.#simulator.isLate)
        return worth + weight * (result ?? 0);
      const next = this.#simulator.stepAtRandom(state);
      worth += weight * (points(next) - points(state));
      weight *= discount;
      state = next;
    }
  }
}
