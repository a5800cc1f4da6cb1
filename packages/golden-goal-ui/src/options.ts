import type { Seat } from "@ballpark/core";
import type { GoldenGoalConfig } from "@ballpark/golden-goal";
import { BOT_ACTION_LIMIT } from "@ballpark/golden-goal-coach";
import type { Values } from "@ballpark/play";
import { duration, plural, wholeNumber } from "@ballpark/play";
import { HUMAN } from "@ballpark/play/match";
import type { MatchRequest, Offer, Options } from "@ballpark/plugin";
import { Random } from "@ballpark/rng-clock";

const SEATS: readonly Offer[] = [
  [HUMAN, "a person"],
  ...["easy", "medium", "hard", "perfect"].map((name): Offer => [name, `${name} bot`]),
];

export const PLAYER_OPTIONS: Options = {
  p1: { offers: SEATS, about: "Defends the goal at 0,1" },
  p2: { offers: SEATS, about: "Defends the goal at 4,1" },
};

export const OPTIONS: Options = {
  coach: {
    usage: "rate every action, give hints and allow take-backs",
    about: "Ratings, hints and take-backs",
    isLocal: true,
    isCoaching: true,
  },
  kickoff: {
    takes: "side",
    choices: ["1", "2", "random"],
    usage: "1, 2 or random (default: 1)",
    label: "Kick-off",
    about: "Who starts with the ball",
    offers: [
      ["1", "Player 1"],
      ["2", "Player 2"],
      ["random", "toss a coin"],
    ],
  },
  time: {
    takes: "length",
    parse: duration(86_400),
    usage: "a timed match, such as 2m or 90s",
    label: "Match",
    about: "In a timed match, most goals wins",
    offers: [
      [undefined, "first goal wins"],
      ...[1, 2, 5, 10].map((minutes): Offer => [60 * minutes, plural(minutes, "minute")]),
    ],
  },
  shotClock: {
    takes: "seconds",
    parse: (text) => wholeNumber(0, 3600)(text.replace(/s$/i, "")),
    usage: "the leader's time to act; 0 for none (default: 10)",
    about: "The leader's time for each action",
    offers: [10, 20, 0, 5].map((seconds) => [seconds, seconds ? `${seconds} seconds` : "off"]),
    inMenu: ({ time }) => time !== undefined && {},
  },
  skill: { usage: "kicks improve with practice", about: "Each kick makes your next one truer" },
  maxActions: {
    takes: "n",
    parse: wholeNumber(1, 100_000),
    usage: "end on the score after so many (default: 500 between bots)",
    label: "Action limit",
    about: "Ends on the score; 500 between bots",
    offers: [[undefined, "none"], ...[20, 50, 100, 500].map((limit): Offer => [limit, `${limit}`])],
  },
};

interface Chosen {
  readonly kickoff?: "1" | "2" | "random";
  /** In seconds. */
  readonly time?: number;
  readonly shotClock?: number;
  readonly maxActions?: number;
  readonly skill?: boolean;
}

export function configFor(
  values: Values,
  { people, seed }: MatchRequest,
): Partial<GoldenGoalConfig> {
  const { kickoff, time, shotClock, skill, maxActions } = values as Chosen;
  if (shotClock && !time) throw new RangeError("--shot-clock is for a timed match. Add --time 2m.");
  const toss = (): Seat => new Random(seed, "kick-off").pick([1, 2] as const);
  return {
    kickoff: kickoff === "random" ? toss() : kickoff === "2" ? 2 : 1,
    seconds: time,
    shotClock,
    skill,
    maxActions: maxActions ?? (people === 0 ? BOT_ACTION_LIMIT : 0),
  };
}
