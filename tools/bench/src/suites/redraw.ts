// Scenes that are drawn whole on every frame.
import { deepStrictEqual } from "node:assert";
import xterm from "@xterm/headless";
import { SCENES, type SceneName, SIZE, type Stage, stageFor } from "../renderers/game-scenes.ts";
import { cpuMs, percentile } from "../statistics.ts";
import type { Figure } from "../suite.ts";

const PROVEN_FRAMES = 60;
const ROUNDS = 15;
const TURN_MS = 60;

export async function run(): Promise<Figure[]> {
  const figures: Figure[] = [];
  for (const name of Object.keys(SCENES) as SceneName[]) {
    const stage = stageFor(name);
    const bytes = await provenBytes(stage);
    const times = Array.from({ length: ROUNDS }, () => microsecondsOf(stage));
    figures.push(
      { name: `${name}, CPU`, value: percentile(times, 50), unit: "µs" },
      { name: `${name}, output`, value: bytes, unit: "bytes" },
    );
  }
  return figures;
}

/** The mean bytes of a frame after the first. Throws unless an emulator shows the text of each. */
async function provenBytes({ cells, next }: Stage): Promise<number> {
  const { width: cols, height: rows } = SIZE;
  const terminal = new xterm.Terminal({ cols, rows, allowProposedApi: true });
  terminal.write(`\x1b[?7l${next()}`);
  let bytes = 0;
  for (let frame = 0; frame < PROVEN_FRAMES; frame++) {
    const update = next();
    bytes += Buffer.byteLength(update);
    await new Promise<void>((resolve) => terminal.write(update, resolve));
    const lineAt = (y: number) => terminal.buffer.active.getLine(y)?.translateToString();
    deepStrictEqual(
      Array.from({ length: rows }, (_, y) => lineAt(y)),
      cells.lines(),
    );
  }
  terminal.dispose();
  return bytes / PROVEN_FRAMES;
}

function microsecondsOf({ next }: Stage): number {
  const start = cpuMs();
  let frames = 0;
  for (; cpuMs() - start < TURN_MS; frames += 20) for (let each = 0; each < 20; each++) next();
  return (1000 * (cpuMs() - start)) / frames;
}
