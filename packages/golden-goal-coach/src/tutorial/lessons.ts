// The tutorial's script. The learner is Player 1, and every kick lands where its lesson needs it.
import type { Action, Outcome, Position, Zone } from "@ballpark/golden-goal";
import { carrier, outcomes, rateActions, sameZone, zoneName } from "@ballpark/golden-goal";
import type { Play } from "../reasons/line.ts";
import { lineAfter, moveOf } from "../reasons/line.ts";
import { reasonFor } from "../reasons/reason.ts";
import {
  attackOf,
  directionName,
  endAttackedBy,
  type Heading,
  rankName,
} from "../words/directions.ts";

/** What an action of the learner's leads to. */
export interface Response {
  /** They start with that action. */
  readonly plays: readonly Play[];
  readonly text: string;
  /** To go on from where the plays end, to start the lesson again, or to leave it behind. */
  readonly next: "go on" | "retry" | "done";
}

export interface Lesson {
  readonly title: string;
  readonly start: Position;
  /** Here and in a response, words in braces are for `worded` to fill in. It fits two rows of the smallest window. */
  readonly task: string;
  respond(position: Position, action: Action, heading?: Heading): Response;
}

/** A lesson's text for the picture as it stands. Without a key for the kick, it is for a finger. */
export function worded(text: string, heading: Heading, kickKey: string | undefined): string {
  const words: Readonly<Record<string, string>> = {
    ahead: attackOf(1, heading),
    back: attackOf(2, heading),
    diagonally: directionName([2, 1], [3, 0], heading).replace("-", " and to the "),
    "their end": endAttackedBy(1, heading),
    "own end": endAttackedBy(2, heading),
    column: rankName(heading),
    move: kickKey ? "pick a zone with the arrows, then press Enter" : "tap a zone next to you",
    diagonals: kickKey
      ? "Two arrows pick a diagonal, and a number moves at once"
      : "Tap any zone with an arrow, diagonals too",
    "Press kick": kickKey ? `Press ${kickKey}` : 'Tap "kick"',
  };
  return text.replace(/\{(.+?)\}/g, (whole, name: string) => words[name] ?? whole);
}

const THEIR_GOAL: Zone = [4, 1];
const OWN_GOAL: Zone = [0, 1];

function at(p1: Zone, p2: Zone, ball: Zone): Position {
  return { p1, p2, ball, turn: 1, skill: null };
}

function kickTo(before: Position, zone: Zone): Play {
  const outcome = outcomes(before, "kick").find(({ to }) => sameZone(to, zone)) as Outcome;
  return { before, action: "kick", outcome };
}

/** The opponent stands still, as only a teacher may. */
function withTurnKept(play: Play): Play {
  return { ...play, outcome: { ...play.outcome, position: { ...play.outcome.position, turn: 1 } } };
}

function again(text: string): Response {
  return { plays: [], text, next: "go on" };
}

/** What the opponent makes of a mistake. If that is a shot, it goes in. */
function punished(position: Position, action: Action, text: string): Response {
  const { moves, kick } = lineAfter(position, action);
  const isTheirs = kick?.before.turn === 2 && kick.chance > 0;
  const plays = isTheirs ? [...moves, kickTo(kick.before, OWN_GOAL)] : moves.slice(0, 1);
  return { plays, text, next: "retry" };
}

const move: Lesson = {
  title: "Move",
  start: at([0, 1], [4, 0], [2, 0]),
  task: "You are 1, {own end}. Get to the ball: {move}.",
  respond(position, action) {
    const plays = [withTurnKept(moveOf(position, action))];
    if (sameZone(plays[0]?.outcome.to as Zone, position.ball))
      return {
        plays,
        next: "done",
        text: "The ball is yours, and moves with you. In a match, you and they take turns.",
      };
    return {
      plays,
      next: "go on",
      text: "One zone a turn. {diagonals}.",
    };
  },
};

const kick: Lesson = {
  title: "Kick",
  start: at([2, 0], [0, 2], [2, 0]),
  task: "A kick lands on any zone ahead, at random: 1 in 6 from here. Move a {column} {ahead} for better odds.",
  respond(position, action) {
    const column = position.p1[0];
    if (action === "kick" && column === 3)
      return {
        plays: [kickTo(position, THEIR_GOAL)],
        next: "done",
        text: "Goal! Only a kick scores, and the first goal wins the match.",
      };
    if (action === "kick")
      return {
        plays: [kickTo(position, [3, 2])],
        next: "retry",
        text: "Wide, as most kicks from so far are. Go nearer first.",
      };
    const play = withTurnKept(moveOf(position, action));
    const texts: Readonly<Record<number, string>> = {
      3: "Only three zones lie ahead now, so 1 kick in 3 scores. {Press kick} to shoot.",
      4: "Too far: from the last {column} there is no kick. Step back {back}.",
    };
    return {
      plays: [play],
      next: "go on",
      text: texts[play.outcome.to[0]] ?? "Their goal is {their end}. Go to the {column} before it.",
    };
  },
};

const save: Lesson = {
  title: "Save",
  start: at([0, 0], [2, 2], [2, 2]),
  task: "They have the ball, and are about to shoot. Step into your goal, {own end}.",
  respond(position, action) {
    const step = moveOf(position, action);
    const plays = [step, kickTo(step.outcome.position, OWN_GOAL)];
    return sameZone(step.outcome.to, OWN_GOAL)
      ? {
          plays,
          next: "done",
          text: "Saved! No kick beats a player who stands in goal. But you must move or kick on every turn.",
        }
      : {
          plays,
          next: "retry",
          text: "Your goal was open. It is the middle zone {own end}.",
        };
  },
};

const tackle: Lesson = {
  title: "Tackle",
  start: at([2, 1], [3, 0], [3, 0]),
  task: "They have the ball, right next to you. Move onto them to tackle.",
  respond(position, action) {
    if (carrier(position) === 1)
      return action === "kick"
        ? {
            plays: [kickTo(position, THEIR_GOAL)],
            next: "done",
            text: "Goal! A tackle and a shot, and they could do nothing in between.",
          }
        : again("Their goal is open, and you are near. {Press kick} to shoot.");
    if (action !== zoneName(position.ball))
      return punished(position, action, "They got away. Move onto their zone, {diagonally}.");
    return {
      plays: [moveOf(position, action)],
      next: "go on",
      text: "Won! A tackle gives you a second action at once. {Press kick} to shoot.",
    };
  },
};

const wait: Lesson = {
  title: "Wait",
  start: at([2, 1], [4, 1], [3, 1]),
  task: "The ball is loose, and you are both next to it. What is your best move?",
  respond(position, action, heading) {
    const ball = zoneName(position.ball);
    const holder = carrier(position);
    if (holder === 1)
      return action === "kick"
        ? {
            plays: [kickTo(position, THEIR_GOAL)],
            next: "done",
            text: "That is the heart of the game: whoever takes the ball can be tackled.",
          }
        : again("{Press kick} to shoot.");
    if (holder === 2)
      return action === ball
        ? { plays: [moveOf(position, action)], next: "go on", text: "Now finish it. {Press kick}." }
        : again("They have the ball, next to you. Tackle them!");
    const reason = reasonFor(position, action, undefined, heading).text;
    if (action === ball)
      return punished(
        position,
        action,
        "Taking the ball ends your turn, so they tackle you. Stay next to it, and let them take it.",
      );
    if (rateActions(position).some((each) => each.action === action && each.loss > 0))
      return punished(position, action, `Stay next to the ball. ${reason}`);
    const step = moveOf(position, action);
    return {
      plays: [step, moveOf(step.outcome.position, ball)],
      next: "go on",
      text: "You waited next to the ball, and they fell for it. Tackle them!",
    };
  },
};

export const LESSONS: readonly Lesson[] = [move, kick, save, tackle, wait];
