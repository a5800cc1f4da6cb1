import type { Seat } from "@ballpark/core";
import { otherSeat } from "@ballpark/core";
import type { Action, Position, RatedAction } from "@ballpark/golden-goal";
import { rateActions } from "@ballpark/golden-goal";
import { percent, plural } from "@ballpark/play";
import { actionInWords } from "../words/coach.ts";
import type { Heading } from "../words/directions.ts";
import { landings } from "../words/odds.ts";
import type { Line } from "./line.ts";
import { bestLine, lineAfter } from "./line.ts";
import type { People, Person } from "./people.ts";
import { does, sentence, TO_THE_MOVER } from "./people.ts";
import { Narrator } from "./story.ts";

/** Why an action has its rating. All that it says is of what follows if both sides then play their best. */
export interface Reason {
  /** One sentence. */
  readonly text: string;
  /** For a mistake: whether it names what the best action does better. */
  readonly isSpecific: boolean;
}

export function reasonFor(
  position: Position,
  action: Action,
  people: People = TO_THE_MOVER,
  heading?: Heading,
): Reason {
  const rated = rateActions(position);
  const line = lineAfter(position, action);
  const story = new Narrator(position.turn, people).tell(line);
  if (rated.find((each) => each.action === action)?.loss === 0) {
    const isDefending = worthOf(line, position.turn) < 0;
    return { text: sentence(isDefending ? `at best, ${story}` : story, people), isSpecific: true };
  }
  const contrast = contrastOf(position, line, (rated[0] as RatedAction).action, people, heading);
  return { text: sentence(contrast ?? story, people), isSpecific: contrast !== undefined };
}

/** The chance of the line's shot: for a seat, or if it is negative, against it. */
function worthOf({ kick }: Line, seat: Seat): number {
  if (!kick) return 0;
  return kick.before.turn === seat ? kick.chance : -kick.chance;
}

function isTackled({ moves }: Line, seat: Seat): boolean {
  return moves.some(({ before, outcome }) => outcome.kind === "tackle" && before.turn !== seat);
}

/** The first way in which a line is worse than that of the best action. */
function contrastOf(
  position: Position,
  line: Line,
  bestAction: Action,
  people: People,
  heading: Heading | undefined,
): string | undefined {
  const { turn: seat } = position;
  const { mover, other } = people;
  const narrator = new Narrator(seat, people);
  const best = lineAfter(position, bestAction);
  const instead =
    bestAction === "kick"
      ? "kicking now"
      : actionInWords(position, bestAction, heading).replace("move", "going");
  const [worth, bestWorth] = [worthOf(line, seat), worthOf(best, seat)];
  const isPunished = worth < bestWorth || (isTackled(line, seat) && !isTackled(best, seat));
  if (worth < 0 && isPunished) return narrator.tell(line);
  if (line.kick?.chance === 0 && line.moves.length === 0) return narrator.tell(line);
  if (worth > 0 && worth < bestWorth)
    return `${does(mover, "get")} a shot of ${percent(worth)}, but ${instead} gives ${percent(bestWorth)}`;
  if (worth < bestWorth) return `a chance goes by: by ${instead}, ${narrator.tell(best)}`;
  if (!line.kick) return undefined;

  const kicker = worth > 0 ? mover : other;
  const [theirs, theirsAtBest] = [
    nextShots(line, otherSeat(seat)),
    nextShots(best, otherSeat(seat)),
  ];
  if (best.kick && theirs > theirsAtBest) return afterMiss(other, theirs, theirsAtBest);
  const delay = line.moves.length - best.moves.length;
  if (best.kick && delay * worth > 0)
    return `${does(kicker, "shoot")} ${plural(Math.abs(delay), "action")} ${delay > 0 ? "later" : "sooner"} than by ${instead}`;
  const [own, ownAtBest] = [nextShots(line, seat), nextShots(best, seat)];
  return best.kick && own < ownAtBest ? afterMiss(mover, own, ownAtBest) : undefined;
}

function afterMiss(person: Person, share: number, atBest: number): string {
  return `after a miss, ${does(person, "get")} the next shot ${share}% of the time, not ${atBest}%`;
}

/** If a line's kick misses, the chance that the next shot is a seat's, in whole percent. */
function nextShots({ kick }: Line, seat: Seat): number {
  if (!kick) return 0;
  const misses = landings(kick.before).filter(({ kind }) => kind !== "goal");
  const won = misses.filter(({ position }) => worthOf(bestLine(position), seat) > 0);
  return Math.round((100 * won.reduce((sum, { chance }) => sum + chance, 0)) / (1 - kick.chance));
}
