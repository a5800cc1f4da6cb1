import { type Bot, Match, playOut } from "@ballpark/core";
import { checkPlayouts } from "@ballpark/core/testing";
import { BARE, NAMES, RICH } from "../looks.ts";
import { Picture } from "../picture.ts";
import type { CompletePlugin } from "../plugin.ts";
import { PluginError, shown } from "../plugin-error.ts";
import { type PlayedStep, recentCount, type Size } from "../presentation.ts";
import { configsOf, countPlayers } from "../survey.ts";
import { Viewer } from "../viewer.ts";
import { checkOnline } from "./check-online.ts";

/** What {@link checkPlugin} played. */
export interface CheckReport {
  readonly players: 1 | 2;
  /** Random matches on one machine, their steps, and how many of them reached an end. */
  readonly matches: number;
  readonly steps: number;
  readonly finished: number;
  readonly frames: number;
  /** Matches over a delayed line; none for a game that is played alone. */
  readonly onlineMatches: number;
}

const MATCHES = 40;
const MAX_STEPS = 1000;
const DRAWN_STEPS = 200;
const ONLINE_MATCHES = 4;
/** What the smallest window, a usual one and a large one leave for the picture. */
const ROOMS: readonly Size[] = [
  { width: 60, height: 7 },
  { width: 80, height: 21 },
  { width: 200, height: 57 },
];

/**
 * Plays seeded random matches of a plug-in, on one machine and over a delayed line in memory, and
 * draws them. Rejects with a {@link PluginError} at the first breach of the contract.
 * `configs` are those to try: by default, each option at each of its extremes.
 * `onProgress` is told before each match how many have been played, and of how many at most.
 */
export async function checkPlugin(
  plugin: CompletePlugin,
  source: string,
  configs: readonly object[] = configsOf(plugin),
  onProgress?: (done: number, total: number) => void,
): Promise<CheckReport> {
  try {
    const matches = Math.max(MATCHES, configs.length);
    const bots = Object.values(plugin.bots);
    const drawn = Math.max(3, bots.length, configs.length);
    let done = 0;
    const configAt = (index: number, among = configs): object => {
      onProgress?.(done++, matches + drawn + ONLINE_MATCHES);
      return among[index % among.length] ?? {};
    };
    let index = 0;
    const played = checkPlayouts(plugin.game, {
      config: () => configAt(index++),
      matches,
      maxSteps: MAX_STEPS,
    });
    let frames = 0;
    const wasLegal = new Map<string, boolean>();
    for (let each = 0; each < drawn; each++)
      frames += checkPictures(
        plugin,
        source,
        configAt(each),
        bots[each % bots.length] as Bot,
        each,
        wasLegal,
      );
    if (wasLegal.size > 0 && ![...wasLegal.values()].includes(true))
      throw new Error(`no target was ever a legal input: ${shown([...wasLegal.keys()])}`);

    const forTwo = configs.filter(
      (config) => countPlayers({ ...plugin, players: undefined }, config) === 2,
    );
    if (plugin.players === 1 && forTwo.length > 0) throw new Error("players is 1, but seat 2 acts");
    if (plugin.game.realTime && plugin.game.dueCall && forTwo.length > 0)
      throw new Error(
        "dueCall is not heard in a real-time network match. Count ticks in the state",
      );
    const isLocal = plugin.game.realTime && plugin.game.view;
    const onlineMatches = forTwo.length > 0 && !isLocal ? ONLINE_MATCHES : 0;
    for (let each = 0; each < onlineMatches; each++)
      await checkOnline(plugin.game, configAt(each, forTwo), each);
    const players = plugin.players ?? (forTwo.length > 0 ? 2 : 1);
    return { players, matches, ...played, frames, onlineMatches };
  } catch (error) {
    const { cause, message } = error as Error;
    if (error instanceof PluginError) throw error;
    throw cause instanceof PluginError ? cause : new PluginError(source, explained(message), error);
  }
}

/** Rules that do not repeat themselves show it far from the cause, so the usual causes are named. */
function explained(message: string): string {
  const breach = message.replace(": Error: ", ": ");
  if (!/stepped differently|gave another state|games differ/.test(breach)) return breach;
  return `${breach.replace(/\.$/, "")}. Rules may not use Math.random, the time, or a variable that changes. Chance comes from roll`;
}

/** Has a bot play itself, and draws and describes each step. Returns the number of frames. */
function checkPictures(
  plugin: CompletePlugin,
  source: string,
  config: object,
  bot: Bot,
  index: number,
  wasLegal: Map<string, boolean>,
): number {
  const match = new Match(plugin.game, config, `picture ${index}`);
  const pictures = (plugin.size ? [plugin.size] : ROOMS).map((room) => ({
    room,
    picture: new Picture(plugin, source),
  }));
  let frames = 0;
  const recent: PlayedStep[] = [];
  const seated = { entry: plugin, match, names: NAMES };
  // A view of each kind, where they differ.
  const viewers = (plugin.game.view ? [[1] as const, [2] as const, []] : [[]]).map(
    (people) => new Viewer(seated, people),
  );
  const showTo = (viewer: Viewer): void => {
    const { state, winner, steps } = match;
    const look = (steps + index) % 3 === 2 ? BARE : RICH;
    const seats = plugin.game.seats(state);
    const seat = viewer.seat ?? seats[steps % 2] ?? seats[0] ?? 1;
    const seen = viewer.moment({ state, recent: recent.slice(-recentCount(plugin.game)) });
    const frame = { ...seen, seat, look, names: NAMES, winner };
    const last = seen.recent.at(-1);
    const progress = last && plugin.animation?.(last, look) && steps % 2 ? 0.5 : undefined;
    const legal = seats.includes(seat) ? plugin.game.legal(state, seat) : [];
    for (const { room, picture } of pictures) {
      // Any target can be picked, also one that is not legal.
      const picked = picture.targets[steps % (picture.targets.length + 1)]?.input;
      picture.draw(room, { ...frame, progress, picked });
      for (const { input } of picture.targets)
        wasLegal.set(input, wasLegal.get(input) || legal.includes(input));
    }
    plugin.steering?.track(state, seat);
    if (winner !== null) plugin.gameOver?.({ ...frame, steps, size: { width: 80, height: 24 } });
    frames += pictures.length;
    plugin.describe?.(seen.state);
    for (const event of seen.events) {
      plugin.commentary?.(event, NAMES);
      plugin.soundOf?.(event, viewer.seat ?? undefined);
    }
  };
  const show = (): void => {
    if (match.steps <= DRAWN_STEPS || match.winner !== null) viewers.forEach(showTo);
  };
  show();
  match.watch({
    onStep(move, { state, events }, before) {
      recent.push({ before, move, state, events });
      show();
    },
  });
  playOut(match, [bot, bot], { maxSteps: MAX_STEPS });
  return frames;
}
