// Writes asciicast v2: https://docs.asciinema.org/manual/asciicast/v2/

import { CellBuffer, Painter, printable } from "@ballpark/ascii-renderer";
import type { Platform } from "@ballpark/platform";
import { FileInTheWay, type MayReplace, messageOf, yieldToEvents } from "@ballpark/platform";
import { PluginError } from "@ballpark/plugin";
import type { Context } from "../context.ts";
import { type Look, lookFor } from "../look/look.ts";
import type { LoadedReplay } from "./load-replay.ts";
import { ReplayView } from "./replay-view.ts";

const FRAMES_PER_SECOND = 30;
const FINAL_PAUSE_SECONDS = 2;
/** The player's window may be larger than the picture, and have text in it. */
const FIRST_EVENT = [0, "o", "\x1b[?25l\x1b[?7l\x1b[0m\x1b[H\x1b[2J"];
/** A cast is watched elsewhere, so this terminal's limits do not apply, and nor does its font. */
const ANY_PLAYER = {
  colorDepth: 24,
  unicode: true,
  lightBackground: false,
  pixelMode: "half",
} as const;

/** Whether a file that starts so is a cast that Ballpark wrote. */
export function isOwnCast(start: string): boolean {
  return start.split("\n", 2)[1]?.trim() === JSON.stringify(FIRST_EVENT);
}

/** Gives the full path of what it wrote. It moves the replay's playback. */
export async function exportCast(
  { platform, settings }: Context,
  loaded: LoadedReplay,
  path: string,
  mayReplace?: MayReplace,
): Promise<string> {
  const values = castValues(
    loaded,
    new ReplayView(loaded),
    lookFor({ ...settings.current, pixels: "auto" }, ANY_PLAYER),
  );
  try {
    return await platform.store.exportFile(path, linesOf(platform, values), mayReplace);
  } catch (error) {
    throw error instanceof PluginError || error instanceof FileInTheWay
      ? error
      : new Error(`cannot write ${path}: ${messageOf(error)}.`);
  }
}

/** A few at a time: an hour is too many frames to hold, and too many to write one by one. */
async function* linesOf(platform: Platform, values: Iterable<unknown>): AsyncGenerator<string> {
  const lines: string[] = [];
  for (const value of values) {
    if (lines.push(`${JSON.stringify(value)}\n`) < FRAMES_PER_SECOND) continue;
    yield lines.splice(0).join("");
    await yieldToEvents(platform);
  }
  yield lines.join("");
}

function* castValues(
  { entry, playback }: LoadedReplay,
  view: ReplayView,
  look: Look,
): Generator<unknown> {
  const { width, height } = view.size;
  const { started, players } = playback.replay;
  const seconds = playback.length / entry.game.stepsPerSecond;
  const frames = Math.ceil(seconds * FRAMES_PER_SECOND);
  const timeOf = (frame: number): number => Number((frame / FRAMES_PER_SECOND).toFixed(6));
  const duration = timeOf(frames + FINAL_PAUSE_SECONDS * FRAMES_PER_SECOND);
  yield {
    version: 2,
    width,
    height,
    duration,
    timestamp: Math.max(0, Math.floor(Date.parse(started) / 1000)) || undefined,
    title: printable(`${entry.title}: ${players[0].name} v ${players[1].name}`),
    env: { TERM: "xterm-256color" },
  };

  const cells = new CellBuffer(width, height);
  const painter = new Painter(look);
  yield FIRST_EVENT;
  let drawn: string | undefined;
  for (let frame = 0; frame <= frames; frame++) {
    const steps = (frame * entry.game.stepsPerSecond) / FRAMES_PER_SECOND;
    const position = Math.min(playback.length, steps);
    const key = view.keyOf(position, look);
    if (key === drawn) continue;
    drawn = key;
    cells.clear(look.palette.background);
    view.draw(cells, look, position);
    const update = painter.paint(cells);
    if (update) yield [timeOf(frame), "o", update];
  }
  // Unlike a new line, this does not scroll the last frame in a player of just its size.
  yield [duration, "o", `\x1b[0m\x1b[?7h\x1b[?25h\x1b[${height + 1}H`];
}
