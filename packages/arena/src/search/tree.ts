import type { Seat } from "@ballpark/core";
import type { Aim } from "./aim.ts";
import type { Chooser } from "./branch.ts";
import type { Simulator } from "./simulator.ts";
import { SimultaneousTurn } from "./simultaneous-turn.ts";
import { Turn } from "./turn.ts";

interface Node<State, Input extends string> {
  readonly state: State;
  /** The worth that is still to come, from the side of seat 1. */
  value: number;
  /** Whether the descent under way has passed through it. */
  isOpen: boolean;
  chooser?: Chooser<Input>;
}

/** The states that one search has met. Equal states are one node, by whatever way they came. */
export class Tree<State, Input extends string> {
  readonly #simulator: Simulator<State, Input>;
  readonly #aim: Aim<State>;
  readonly #root: Node<State, Input>;
  /** By a state's whole text: a checksum could collide, and a fingerprint may leave parts out. */
  readonly #nodes = new Map<string, Node<State, Input>>();
  readonly #longestPlayout: number;
  #horizon: number;
  #least = Infinity;
  #most = -Infinity;

  constructor(simulator: Simulator<State, Input>, aim: Aim<State>, state: State, width: number) {
    this.#simulator = simulator;
    this.#aim = aim;
    this.#root = { state, value: 0, isOpen: false };
    this.#nodes.set(JSON.stringify(state), this.#root);
    // Each of the `width` inputs must get its try, or a win in one could be missed.
    this.#longestPlayout = Math.floor((simulator.budget - simulator.steps) / width) - 1;
    this.#horizon = aim.horizon;
  }

  /** Descends to a new state, plays on from there at random, and tells the states on the way. */
  grow(): void {
    this.#visit(this.#root);
    // While everything looks alike, look further.
    if (this.#least === this.#most) this.#horizon++;
  }

  decide(seat: Seat): Input {
    return this.#chooserOf(this.#root).decide(seat);
  }

  #visit(node: Node<State, Input>): void {
    if (node.isOpen || this.#simulator.result(node.state) !== null) return;
    node.isOpen = true;
    const chooser = this.#chooserOf(node);
    const branch = chooser.explore(this.#most > this.#least ? this.#most - this.#least : 1);
    const next = this.#reach(this.#simulator.step(node.state, branch.inputs, branch.nextRoll()));
    const { points, discount } = this.#aim;
    const worth = points(next.state) - points(node.state) + discount * next.value;
    this.#least = Math.min(this.#least, worth);
    this.#most = Math.max(this.#most, worth);
    branch.record(next, worth);
    node.value = chooser.learn();
    node.isOpen = false;
  }

  #reach(state: State): Node<State, Input> {
    const key = JSON.stringify(state);
    const known = this.#nodes.get(key);
    if (known) {
      this.#visit(known);
      return known;
    }
    const node = { state, value: this.#playOut(state), isOpen: false };
    this.#nodes.set(key, node);
    return node;
  }

  #chooserOf(node: Node<State, Input>): Chooser<Input> {
    if (node.chooser) return node.chooser;
    const { game, random } = this.#simulator;
    const legal = (seat: Seat): readonly Input[] => game.legal(node.state, seat);
    const [seat, other] = game.seats(node.state) as readonly [Seat, Seat?];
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
      if (result !== null || left <= 0) return worth + weight * (result ?? 0);
      const next = this.#simulator.stepAtRandom(state);
      worth += weight * (points(next) - points(state));
      weight *= discount;
      state = next;
    }
  }
}
