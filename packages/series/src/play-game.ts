// One game of a series.
import type { Contestant, Fixture, MatchResult } from "@ballpark/arena";
import { ChannelBot, playMatch } from "@ballpark/arena";
import type { Bot, Game, Move, Pair } from "@ballpark/core";
import { Match, playOut, Recorder, randomBot } from "@ballpark/core";
import type { GameEntry } from "@ballpark/play";
import { MACHINE, namesOf, playersOf } from "@ballpark/play/match";
import { freeze, rulesForMany } from "@ballpark/plugin/host";
import { Random } from "@ballpark/rng-clock";
import type { GameResult, Recording, Series } from "./series.ts";
import { isUsers } from "./series.ts";

const MOST_OPENINGS = 1000;

/** What the games of a series share. */
export interface GameSetting {
  readonly entry: GameEntry;
  readonly series: Series;
  /** The entry's rules, or its quick ones. */
  readonly game: Game;
  /** The bots as the table names them. */
  readonly names: readonly string[];
  date(): number;
}

/** A plug-in's own bot gets the state itself, and not a copy. And a replay must pass every check. */
export function rulesFor(entry: GameEntry, series: Series): Game {
  const isGuarded = series.isRecorded || series.bots.some(({ kind }) => kind === "plug-in");
  return isGuarded ? entry.game : rulesForMany(entry, series.configs, series.game);
}

/** The result is a promise only if a bot is in another process. */
export function playGame(
  setting: GameSetting,
  fixture: Fixture,
  contestants: Pair<Contestant>,
): GameResult | Promise<GameResult> {
  try {
    return play(setting, fixture, contestants);
  } catch (error) {
    // Quick rules may have met only the effect of a fault. The guards stop at its cause.
    const { game } = setting.entry;
    const isRepeatable = !fixture.seats.some((bot) => isUsers(setting.series, bot));
    if (setting.game !== game && isRepeatable) play({ ...setting, game }, fixture, contestants);
    throw error;
  }
}

function play(
  setting: GameSetting,
  { seats, round, seed }: Fixture,
  [one, two]: Pair<Contestant>,
): GameResult | Promise<GameResult> {
  const { configs, maxSteps, bots, opening, isRecorded, hasForfeits } = setting.series;
  const { game, entry } = setting;
  const match = new Match(game, configs[round % 2] as object, seed);
  const recording = isRecorded ? record(match, setting, seats) : undefined;
  // Our own bots all use chance, so their games are not worth hashing.
  const mayRepeat = isUsers(setting.series, seats[0]) || isUsers(setting.series, seats[1]);
  let calls = 0;
  let digest = 0;
  match.watch({
    onStep({ p1, p2, call }) {
      if (call) calls++;
      if (mayRepeat) digest = mixText(mixText(digest, p1), p2);
    },
  });
  if (opening) for (const move of openingFor(match, opening)) match.play(move);
  const resultOf = (winner: GameResult["winner"], forfeit?: GameResult["forfeit"]): GameResult => {
    // Quick rules check few states, but what went wrong in any of them mostly lasts to the end.
    if (game !== entry.game) freeze(match.state, "the state", setting.series.game);
    return {
      winner,
      length: match.steps - calls,
      points: bots.length === 1 ? game.score?.(match.state)[0] : undefined,
      isCutOff: (!forfeit && game.winner(match.state) === null) || undefined,
      forfeit,
      digest: mayRepeat && !forfeit ? mix(digest, match.state) >>> 2 : undefined,
      replay: recording?.(),
    };
  };

  if (one instanceof ChannelBot || two instanceof ChannelBot)
    return playMatch(match, [one, two], { maxSteps, mustAnswer: hasForfeits }).then((result) => {
      if (result.fault && !hasForfeits) throw result.fault;
      return resultOf(result.winner, forfeitOf(result));
    });
  // These answer at once, and a promise for each step would cost more than the step.
  if (playOut(match, [one.act as Bot, two.act as Bot], { maxSteps }) === null) match.callDraw();
  return resultOf(match.winner ?? "draw");
}

function forfeitOf({ fault, secondFault }: MatchResult): GameResult["forfeit"] {
  if (!fault || !secondFault) return fault && { seat: fault.seat, cause: fault.message };
  return { seat: "both", cause: `${fault.message}; and ${secondFault.message}` };
}

/** Random steps that leave something to play for. They go by the seed, so a pair that shares one gets the same. */
function openingFor({ game, config, seed }: Match, steps: number): Move[] {
  const random = new Random(seed, "opening");
  const bot: Bot = (view) => randomBot({ ...view, random });
  for (let tries = 0; tries < MOST_OPENINGS; tries++) {
    const trial = new Match(game, config as object, seed);
    const moves: Move[] = [];
    trial.watch({ onStep: (move) => moves.push(move) });
    if (playOut(trial, [bot, bot], { maxSteps: steps }) === null) return moves;
  }
  throw new Error(`the game is always over within --opening ${steps}. Choose fewer steps.`);
}

function record(
  match: Match,
  { series, names: inTable, date }: GameSetting,
  seats: Pair<number>,
): () => Recording {
  const seated = [series.bots[seats[0]] ?? MACHINE, series.bots[seats[1]] ?? MACHINE] as const;
  const names: Pair<string> = series.isPaired
    ? [`${inTable[seats[0]]} bot`, `${inTable[seats[1]]} bot`]
    : namesOf(seated, { name: "", name2: "" });
  const lines: string[] = [];
  let limit: string | undefined;
  new Recorder(match, (line) => lines.push(line), {
    players: playersOf(seated, names),
    started: new Date(date()).toISOString(),
    onLimit(reached) {
      limit = reached;
    },
  });
  return () => ({ text: lines.join(""), limit });
}

/** Hashes plain data. A state's checksum goes through JSON, which would add a tenth to a quick game. */
function mix(hash: number, value: unknown): number {
  if (typeof value === "number") return mixWord(mixWord(hash, value | 0), (value % 1) * 2 ** 31);
  if (typeof value !== "object" || value === null) return mixText(hash, String(value));
  let mixed = hash;
  if (Array.isArray(value)) for (const part of value) mixed = mix(mixed, part);
  else for (const name in value) mixed = mix(mixed, value[name as keyof object]);
  return mixed;
}

function mixText(hash: number, text = ""): number {
  let mixed = mixWord(hash, text.length);
  for (let at = 0; at < text.length; at++) mixed = mixWord(mixed, text.charCodeAt(at));
  return mixed;
}

function mixWord(hash: number, word: number): number {
  return Math.imul(((hash << 5) | (hash >>> 27)) ^ word, 0x27220a95) + 1;
}
