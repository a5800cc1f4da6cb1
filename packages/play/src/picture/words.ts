// What is said about a game that has no words of its own, or few.

import { printable } from "@ballpark/ascii-renderer";
import type { Move, Pair, Seat, Winner } from "@ballpark/core";
import { HIDDEN, ofSeat, otherSeat, resignation } from "@ballpark/core";
import type { GameEntry } from "../games/entry.ts";
import { isSolo } from "../match/participants.ts";
import type { RecordedMatch } from "../match/recorded-match.ts";

/** What a step came to: the game's commentary, or else who played what. Give it the step as a `Viewer` sees it. */
export function newsOf(
  entry: GameEntry,
  { p1, p2, call }: Move,
  events: readonly unknown[],
  names: Pair<string>,
): string | undefined {
  const said = events.map((event) =>
    entry.commentary ? entry.commentary(event, names) : typeof event === "string" && event,
  );
  const played = (input: string | undefined, side: number): string | undefined =>
    input === HIDDEN && !said.some(Boolean)
      ? `${names[side]} has played.`
      : input && `${names[side]} played ${input}.`;
  if (call === "step-limit") said.unshift("The match has reached its limit of steps.");
  else if (!entry.commentary && !entry.game.realTime) said.unshift(...[p1, p2].map(played));
  return said.filter(Boolean).join(" ") || undefined;
}

/** The seat that gives up by a move, if it is a resignation. */
export function resignerIn(move: Move | undefined): Seat | undefined {
  return ([1, 2] as const).find((seat) => move?.call === resignation(seat));
}

const NEWS_SECONDS = 3;

/** The latest news of a real-time game. It stays for a few seconds, since a tick is too short to read it. */
export class RecentNews {
  text: string | undefined;
  readonly #entry: GameEntry;
  #ticksLeft = 0;

  constructor(entry: GameEntry) {
    this.#entry = entry;
  }

  follow(move: Move, events: readonly unknown[], names: Pair<string>): void {
    const news = newsOf(this.#entry, move, events, names);
    if (news === undefined && --this.#ticksLeft > 0) return;
    this.text = news;
    this.#ticksLeft = NEWS_SECONDS * this.#entry.game.stepsPerSecond;
  }
}

export interface Outcome {
  readonly state: unknown;
  readonly winner: Winner;
  readonly names: Pair<string>;
  readonly isSolo: boolean;
  readonly lastMove: Move | undefined;
}

/** How a match ended, in a sentence or two. */
export function verdictOf({ game }: Pick<GameEntry, "game">, outcome: Outcome): string {
  const { state, winner, names, isSolo } = outcome;
  const score = game.score?.(state);
  const resigner = resignerIn(outcome.lastMove);
  const how = resigner && `: ${ofSeat(names, resigner)} resigned`;
  if (isSolo)
    return `${winner === 1 ? `${names[0]} wins!` : `Game over${how ?? ""}.`}${score ? ` Score ${score[0]}.` : ""}`;
  if (winner === "draw") return `A draw${score ? `, ${score.join("-")}` : ""}.`;
  const [own = 0, other = 0] = score
    ? [ofSeat(score, winner), ofSeat(score, otherSeat(winner))]
    : [];
  // Where the higher score does not decide, "wins 2-5" would read as a mistake.
  return `${ofSeat(names, winner)} wins${how ?? (own > other ? ` ${own}-${other}` : "")}.`;
}

/** The same of a match on screen, once it has ended. */
export function verdictIn(recorded: RecordedMatch): string | undefined {
  const { match, names, setup, lastMove } = recorded;
  const { state, winner } = match;
  if (winner === null) return undefined;
  const short = [printable(names[0], 16, "..."), printable(names[1], 16, "...")] as const;
  return verdictOf(match, { state, winner, names: short, isSolo: isSolo(setup), lastMove });
}
