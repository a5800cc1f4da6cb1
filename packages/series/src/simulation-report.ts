import type { GameEntry } from "@ballpark/play";
import { plural, share } from "@ballpark/play";
import { MACHINE } from "@ballpark/play/match";
import type { Series } from "./series.ts";
import type { Summary, TestSummary } from "./tally.ts";

function namesOf({ bots }: Series): [string, string] {
  const [first = MACHINE.who, second = MACHINE.who] = bots.map(({ name, who }) => name ?? who);
  return [first, second];
}

/** A game that goes on until it is lost has no such figures. */
const NO_RESULTS = { wins: null, draws: null, interval: null, score: null, scoreInterval: null };

export function simulationJson(entry: GameEntry, series: Series, summary: Summary): object {
  return {
    ...summary,
    ...(entry.isEndless && NO_RESULTS),
    bots: namesOf(series),
    seed: series.seed,
  };
}

export function simulationLines(entry: GameEntry, series: Series, summary: Summary): string[] {
  const { games, wins, draws, cutOff, interval, score, scoreInterval, length, points, sprt } =
    summary;
  const [first, second] = namesOf(series);
  const isSolo = series.bots.length === 1;
  const unit = entry.game.realTime ? "tick" : "action";
  const count = (value: number): string => `${value} (${share(value / games)})`;
  const between = (bounds: readonly number[]): string =>
    `95% interval ${bounds.map(share).join(" to ")}`;
  const [one, two] = sprt ? [first, second] : [`Player 1, ${first},`, `Player 2, ${second},`];
  const results = [
    `${one} wins ${count(wins[0])}; ${between(interval)}`,
    isSolo ? `Losses: ${count(wins[1])}` : `${two} wins ${count(wins[1])}`,
    `Draws: ${count(draws)}${cutOff > 0 ? `, ${cutOff} of them at the limit of ${plural(series.maxSteps, unit)}` : ""}`,
  ];
  return [
    `${entry.title}: ${plural(games, "game")}${sprt ? " in pairs with the seats swapped" : ""}, seed ${series.seed}`,
    ...(entry.isEndless && cutOff === 0 ? [] : results),
    `Length in ${unit}s: mean ${length.mean.toFixed(1)}, shortest ${length.min}, longest ${length.max}`,
    points && `Score: mean ${points.mean.toFixed(1)}, lowest ${points.min}, highest ${points.max}`,
    !isSolo && `Score of ${first}, with a draw as half: ${share(score)}; ${between(scoreInterval)}`,
    sprt && verdictOf(sprt, first, second, summary.repeats),
    repeatsLine(series, summary.repeats, games),
  ].filter((line) => typeof line === "string");
}

export function repeatsLine(
  { opening }: Series,
  repeats: number,
  games: number,
): string | undefined {
  if (repeats === 0) return undefined;
  const remedy = opening ? "A longer --opening" : "--opening 4";
  return `Repeats: ${repeats} of the ${games} games, which are no evidence. ${remedy} would vary them.`;
}

function verdictOf(
  { verdict, elo }: TestSummary,
  first: string,
  second: string,
  repeats: number,
): string {
  if (verdict === "better") return `Verdict: ${first} is better than ${second}.`;
  if (verdict) return `Verdict: ${first} is not better than ${second} by ${elo} Elo.`;
  if (repeats > 0) return "Verdict: none.";
  return "Verdict: none yet. Allow more --games, or test for more --elo.";
}
