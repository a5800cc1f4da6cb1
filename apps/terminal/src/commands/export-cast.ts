// Writes asciicast v2: https://docs.asciinema.org/manual/asciicast/v2/
import { closeSync, openSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { CellBuffer, Painter, printable } from "@ballpark/ascii-renderer";
import type { Projector } from "../games/entry.ts";
import { type Look, lookFor } from "../look/look.ts";
import type { Settings } from "../settings.ts";
import { causeOf } from "../storage/folders.ts";
import type { LoadedReplay } from "../storage/load-replay.ts";
import { temporaryFor } from "../storage/write-file.ts";

const FRAMES_PER_SECOND = 30;
const FINAL_PAUSE_SECONDS = 2;
/** A cast is watched elsewhere, so this terminal's limits do not apply. */
const ANY_PLAYER = { colorDepth: 24, unicode: true, lightBackground: false } as const;

export async function exportCast(
  loaded: LoadedReplay,
  path: string,
  settings: Settings,
): Promise<void> {
  const projector = (await loaded.entry.projector()).createProjector(loaded.playback);
  const look = lookFor(settings, ANY_PLAYER);
  try {
    await writeWhole(path, castLines(loaded, projector, look));
  } catch (error) {
    throw new Error(`cannot write ${path}: ${causeOf(error)}.`);
  }
}

function* castLines(
  { entry, playback }: LoadedReplay,
  projector: Projector,
  look: Look,
): Generator<unknown> {
  const { width, height } = projector.size;
  const { started, players } = playback.replay;
  const seconds = playback.length / entry.game.stepsPerSecond;
  const frames = Math.ceil(seconds * FRAMES_PER_SECOND);
  const timeOf = (frame: number): number => Number((frame / FRAMES_PER_SECOND).toFixed(6));
  const duration = timeOf(frames + FINAL_PAUSE_SECONDS * FRAMES_PER_SECOND);
  yield {
    ...{ version: 2, width, height, duration },
    timestamp: Math.max(0, Math.floor(Date.parse(started) / 1000)) || undefined,
    title: printable(`${entry.title}: ${players[0].name} v ${players[1].name}`),
    env: { TERM: "xterm-256color" },
  };

  const cells = new CellBuffer(width, height);
  const painter = new Painter(look);
  yield [0, "o", "\x1b[?25l\x1b[?7l"];
  for (let frame = 0; frame <= frames; frame++) {
    cells.clear(look.palette.background);
    projector.draw(
      cells,
      look,
      Math.min(playback.length, (frame * entry.game.stepsPerSecond) / FRAMES_PER_SECOND),
    );
    const update = painter.paint(cells);
    if (update) yield [timeOf(frame), "o", update];
  }
  yield [duration, "o", `\x1b[0m\x1b[?7h\x1b[?25h\x1b[${height}H`];
}

/** Streams, since an hour is a lot of frames, and renames, so that the file is whole or absent. */
async function writeWhole(path: string, values: Iterable<unknown>): Promise<void> {
  const temporary = temporaryFor(path);
  const tidy = (): void => rmSync(temporary, { force: true });
  const descriptor = openSync(temporary, "wx");
  process.on("exit", tidy);
  try {
    await writeLines(descriptor, values).finally(() => closeSync(descriptor));
    renameSync(temporary, path);
  } finally {
    process.off("exit", tidy);
    tidy();
  }
}

async function writeLines(descriptor: number, values: Iterable<unknown>): Promise<void> {
  let count = 0;
  for (const value of values) {
    writeFileSync(descriptor, `${JSON.stringify(value)}\n`);
    // Lets keys and signals be heard.
    if (++count % FRAMES_PER_SECOND === 0) await new Promise(setImmediate);
  }
}
