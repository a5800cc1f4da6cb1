// Scenes that are drawn whole on every frame, beside the pinned release's renderer.
import { deepStrictEqual } from "node:assert";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import xterm from "@xterm/headless";
import * as today from "../renderers/game-scenes.ts";
import { cpuMs, percentile } from "../statistics.ts";
import type { Figure } from "../suite.ts";
import { bundleWithRelease } from "../with-release.ts";

const PROVEN_FRAMES = 60;
const ROUNDS = 15;
const TURN_MS = 60;
const AIMS: Readonly<Record<today.SceneName, { cpu?: number; bytes?: number }>> = {
  "a nearly still court": { cpu: 3 },
  "scrolling up": { bytes: 5 },
  "scrolling sideways": { bytes: 5 },
  "new ASCII text": { cpu: 1 },
};

export async function run(): Promise<Figure[]> {
  const folder = mkdtempSync(join(tmpdir(), "ballpark-bench-"));
  const script = bundleWithRelease("renderers/game-scenes", ["ascii-renderer"], folder);
  const released: typeof today = await import(pathToFileURL(script).href);
  rmSync(folder, { recursive: true, force: true });
  const figures: Figure[] = [];
  for (const name of Object.keys(AIMS) as today.SceneName[]) {
    const stages = [released.stageFor(name), today.stageFor(name)] as const;
    const bytes = [await provenBytes(stages[0]), await provenBytes(stages[1])];
    const rounds = Array.from({ length: ROUNDS }, () => stages.map(microsecondsOf));
    const cpu = [0, 1].map((side) =>
      percentile(
        rounds.map((round) => round[side] as number),
        50,
      ),
    );
    figures.push(
      ...compared(`${name}, CPU`, cpu, "µs", AIMS[name].cpu),
      ...compared(`${name}, output`, bytes, "bytes", AIMS[name].bytes),
    );
  }
  return figures;
}

function compared(
  name: string,
  [before = 0, now = 0]: number[],
  unit: string,
  atLeast?: number,
): Figure[] {
  const aim = atLeast === undefined ? {} : { aim: { atLeast } };
  return [
    { name: `${name}: release`, value: before, unit },
    { name: `${name}: today`, value: now, unit },
    { name: `${name}: release ÷ today`, value: before / now, unit: "×", ...aim },
  ];
}

/** The mean bytes of a frame after the first. Throws unless an emulator shows the text of each. */
async function provenBytes({ cells, next }: today.Stage): Promise<number> {
  const { width: cols, height: rows } = today.SIZE;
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

function microsecondsOf({ next }: today.Stage): number {
  const start = cpuMs();
  let frames = 0;
  for (; cpuMs() - start < TURN_MS; frames += 20) for (let each = 0; each < 20; each++) next();
  return (1000 * (cpuMs() - start)) / frames;
}
