import { type BotView, ofSeat, otherSeat, type Pair, type Seat, viewOf } from "@ballpark/core";
import type { Aim } from "./aim.ts";
import { InformationSet } from "./information-set.ts";
import type { Simulator } from "./simulator.ts";
import { StateKeys } from "./state-keys.ts";

/** After so many, imagined states are used again, as `imagine` may take far longer than a step. */
const MOST_DEALS = 400;
/** One that deals until the deal fits can take very long. Its draws show that, alike on any machine. */
const MOST_DRAWS = 200_000;

interface Choice<Input extends string> {
  readonly input: Input;
  readonly set: InformationSet<Input> | undefined;
}

/**
 * The search of a game with secrets: information-set Monte Carlo tree search. Each seat chooses by
 * its own view alone, and learns only in states that it would imagine itself. So the opponent
 * never gets to count on the searcher's real hand.
 */
export class InformationTree<State, Input extends string> {
  readonly #simulator: Simulator<State, Input>;
  readonly #aim: Aim<State>;
  readonly #view: State;
  readonly #seat: Seat;
  readonly #root: InformationSet<Input>;
  readonly #keys = [new StateKeys(), new StateKeys()] as const;
  /** By seat and view. Most views never come again, so one that was met only once has `null`. */
  readonly #sets: Pair<Map<string, InformationSet<Input> | null>> = [new Map(), new Map()];
  /** What the searcher imagines, what the opponent would imagine there, and what the searcher would then. */
  readonly #deals: State[][] = [];
  #draws = 0;
  #rounds = 0;
  #horizon: number;
  #least = Infinity;
  #most = -Infinity;

  constructor(
    simulator: Simulator<State, Input>,
    aim: Aim<State>,
    { state, seat, legal }: Omit<BotView<State, Input>, "random">,
  ) {
    this.#simulator = simulator;
    this.#aim = aim;
    this.#view = state;
    this.#seat = seat;
    this.#horizon = aim.horizon;
    this.#root = new InformationSet(legal, simulator.random);
  }

  grow(): void {
    const deals = this.#deals;
    if (deals.length < MOST_DEALS && this.#draws < MOST_DRAWS) deals.push(this.#deal());
    for (const [depth, state] of (deals[this.#rounds++ % deals.length] as State[]).entries())
      this.#play(state, depth === 1 ? otherSeat(this.#seat) : this.#seat);
    // While everything looks alike, look further.
    if (this.#least === this.#most) this.#horizon++;
  }

  decide(): Input {
    const isSimultaneous = this.#simulator.game.seats(this.#deals[0]?.[0] as State).length > 1;
    return isSimultaneous ? this.#root.mix() : this.#root.best();
  }

  #deal(): State[] {
    const simulator = this.#simulator;
    const seat = this.#seat;
    const counted = new Proxy(simulator.random, {
      get: (random, method) => {
        this.#draws++;
        return Reflect.get(random, method).bind(random);
      },
    });
    const own = simulator.imagine(this.#view, seat, counted);
    ofSeat(this.#sets, seat).set(this.#keyOf(own, seat), this.#root);
    if (this.#aim.isAlone) return [own];
    const again = (state: State, by: Seat): State =>
      simulator.imagine(viewOf(simulator.game, state, by), by, counted);
    const others = again(own, otherSeat(seat));
    return [own, others, again(others, seat)];
  }

  /** One playout, in which the learner tries things out and the other seat plays its mix. */
  #play(start: State, learner: Seat): void {
    const simulator = this.#simulator;
    const { game, random } = simulator;
    const { points, discount } = this.#aim;
    const spread = this.#most > this.#least ? this.#most - this.#least : 1;
    const steps: { readonly gain: number; readonly choice: Choice<Input> | undefined }[] = [];
    const isInTree = { 1: true, 2: true };
    const passed = new Set<InformationSet<Input>>();
    let state = start;
    const choose = (seat: Seat): Choice<Input> => {
      const set = isInTree[seat] ? this.#setOf(state, seat, passed) : undefined;
      isInTree[seat] = set !== undefined;
      if (!set) return { input: random.pick(game.legal(state, seat)), set };
      return { input: seat === learner ? set.explore(spread) : set.mix(), set };
    };

    // The deal counts as a step, so that a search ends even if no playout gets under way.
    simulator.steps++;
    let hasLearner = false;
    for (let left = this.#horizon; left > 0 && simulator.result(state) === null; ) {
      const seats = game.seats(state);
      const [p1, p2] = [
        seats.includes(1) ? choose(1) : undefined,
        seats.includes(2) ? choose(2) : undefined,
      ];
      const choice = learner === 1 ? p1 : p2;
      hasLearner ||= choice?.set !== undefined;
      // It would learn nothing, as its very first view is new.
      if (choice && !hasLearner) return;
      const next = simulator.step(state, { p1: p1?.input, p2: p2?.input }, random.float());
      steps.push({ gain: points(next) - points(state), choice });
      state = next;
      if (!choice?.set) left = simulator.isLate ? 0 : left - 1;
    }

    let worth = simulator.result(state) ?? 0;
    const played = new Set<Input>();
    for (const { gain, choice } of steps.reverse()) {
      worth = gain + discount * worth;
      if (!choice) continue;
      played.add(choice.input);
      choice.set?.learn(choice.input, played, learner === 1 ? worth : -worth);
    }
    this.#least = Math.min(this.#least, worth);
    this.#most = Math.max(this.#most, worth);
  }

  /** Nothing for a view that is new, or that this playout has `passed` already and so would go round in. */
  #setOf(state: State, seat: Seat, passed: Set<object>): InformationSet<Input> | undefined {
    const { game, random } = this.#simulator;
    const key = this.#keyOf(state, seat);
    const sets = ofSeat(this.#sets, seat);
    const known = sets.get(key);
    const set = known === null ? new InformationSet(game.legal(state, seat), random) : known;
    if (!known) sets.set(key, set ?? null);
    if (!set || passed.has(set)) return undefined;
    passed.add(set);
    return set;
  }

  #keyOf(state: State, seat: Seat): string {
    return ofSeat(this.#keys, seat).of(viewOf(this.#simulator.game, state, seat));
  }
}
