import { otherSeat } from "@ballpark/core";
import {
  type Action,
  legalActions,
  type Position,
  rateActions,
  type Zone,
  zoneNamed,
  zoneOf,
} from "@ballpark/golden-goal";
import type { Replies } from "./replies.ts";
import { keyOf, type Question, sum } from "./survey.ts";

/** An action that the bot takes in a position where another is better. */
export interface Habit {
  readonly position: Position;
  readonly played: Action;
  /** The chance that the bot takes it there. */
  readonly share: number;
  readonly best: readonly Action[];
  /** The edge that it gives away each time, as `analyze` shows it. */
  readonly loss: number;
  /** How often that happens in a game against the best reply. */
  readonly times: number;
  /** How many mirror images of it the bot has too. They count towards `times`. */
  readonly mirrors: number;
}

/**
 * What a habit gives away in a game against the best reply. All costs together can exceed the
 * exploitability, since the reply may give up some edge itself to lead the bot into a habit.
 */
export function costOf({ times, loss }: Habit): number {
  return times * loss;
}

/** Collects a bot's habits, and counts mirror images as one. */
export class Habits {
  readonly #replies: Replies;
  readonly #byKey = new Map<number, Habit>();
  #bestShares = 0;
  #positions = 0;

  constructor(replies: Replies) {
    this.#replies = replies;
  }

  /** The chance of a best action, with every position counting the same. */
  get bestShare(): number {
    return this.#bestShares / this.#positions;
  }

  add({ state: position, weights }: Question): void {
    const legal = legalActions(position);
    const rated = rateActions(position);
    const best = rated.filter(({ loss }) => loss === 0).map(({ action }) => action);
    const [total, visits] = [sum(weights), this.#replies.visits(position)];
    this.#positions++;
    for (const { action: played, loss } of rated) {
      const share = (weights[legal.indexOf(played)] as number) / total;
      if (loss === 0) this.#bestShares += share;
      else if (share > 0)
        this.#merge({ position, played, share, best, loss, times: visits * share, mirrors: 0 });
    }
  }

  /** By cost. Those that the best reply never brings about come last, by what they would lose. */
  costliest(count: number): Habit[] {
    return [...this.#byKey.values()]
      .sort((a, b) => costOf(b) - costOf(a) || b.share * b.loss - a.share * a.loss)
      .slice(0, count);
  }

  #merge(habit: Habit): void {
    const key = Math.min(...imagesOf(habit));
    const known = this.#byKey.get(key);
    if (!known) return void this.#byKey.set(key, habit);
    // The one that is shown has to be one that comes up.
    const shown = habit.times > 2 * known.times ? habit : known;
    this.#byKey.set(key, {
      ...shown,
      times: known.times + habit.times,
      mirrors: known.mirrors + 1,
    });
  }
}

/** A habit and its twin upside down, as keys, both seen from Player 1's end. */
function imagesOf({ position, played }: Habit): number[] {
  const { ball, turn, skill } = position;
  const [own, other] = [zoneOf(position, turn), zoneOf(position, otherSeat(turn))];
  // No move stays in its zone, so that can stand for the kick.
  const target = played === "kick" ? own : zoneNamed(played);
  return [false, true].map((isFlipped) => {
    const seen = ([x, y]: Zone): Zone => [turn === 1 ? x : 4 - x, isFlipped ? 2 - y : y];
    const skills = skill && turn === 2 ? ([skill[1], skill[0]] as const) : skill;
    const key = keyOf({ p1: seen(own), p2: seen(other), ball: seen(ball), turn: 1, skill: skills });
    const [x, y] = seen(target);
    return (key * 6 + x) * 6 + y;
  });
}
