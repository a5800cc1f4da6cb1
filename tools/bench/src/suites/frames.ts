// The app's Pong frames, drawn by cell diff and by Ink.
import { type CellBuffer, Painter, toAnsi } from "@ballpark/ascii-renderer";
import { arcadeFrames, recordArcade } from "../arcade-run.ts";
import { drawWithInk } from "../ink-peer.ts";
import { framesOf, recordRally, type Size } from "../rally.ts";
import { cpuMs } from "../statistics.ts";
import type { Figure } from "../suite.ts";

const WINDOWS = [
  { width: 80, height: 24, atLeast: 15 },
  { width: 200, height: 60, atLeast: 50 },
];
/** Each gets the compiler's attention first, which takes the quicker one more frames. */
const INK_WARM_UP_FRAMES = 100;
const DIFF_WARM_UP_RALLIES = 5;

interface Cost {
  readonly ms: number;
  readonly bytes: number;
}

/** Ticks that have been played, and a way to draw them. */
interface Film {
  readonly length: number;
  frames(): Iterable<CellBuffer>;
}

function classicFilm(size: Size, seed: string): Film {
  const rally = recordRally(size, seed);
  return { length: rally.length, frames: () => framesOf(rally) };
}

function arcadeFilm(size: Size, seed: string): Film {
  const steps = recordArcade(seed);
  return { length: steps.length, frames: () => arcadeFrames(steps, size) };
}

const SCENES = [
  ...WINDOWS.map((window) => ({ ...window, title: "", film: classicFilm })),
  ...WINDOWS.map((window) => ({ ...window, title: "Arcade, ", film: arcadeFilm })),
];

export async function run(): Promise<Figure[]> {
  const figures: Figure[] = [];
  for (const { atLeast, title, film, ...size } of SCENES) {
    // Another seed, or Ink's text caches would already hold the measured frames.
    const warmUp = film(size, "warm-up");
    const rally = film(size, "bench");
    for (let i = 0; i < DIFF_WARM_UP_RALLIES; i++) await byCellDiff(warmUp);
    const ours = await byCellDiff(rally);
    await byInk(linesOf(warmUp).slice(-INK_WARM_UP_FRAMES), size, false);
    const lines = linesOf(rally);
    const ink = await byInk(lines, size, false);
    const incremental = await byInk(lines, size, true);

    for (const [what, unit] of [
      ["CPU", "ms"],
      ["output", "bytes"],
    ] as const) {
      const row = (name: string): string =>
        `${title}${size.width} × ${size.height} ${what}: ${name}`;
      figures.push(
        { name: row("cell diff"), value: ours[unit], unit },
        { name: row("Ink"), value: ink[unit], unit },
        { name: row("Ink, incremental"), value: incremental[unit], unit },
        {
          name: row("Ink ÷ cell diff"),
          value: ink[unit] / ours[unit],
          unit: "×",
          aim: { atLeast },
        },
        { name: row("incremental ÷ cell diff"), value: incremental[unit] / ours[unit], unit: "×" },
      );
    }
  }
  return figures;
}

function byCellDiff(rally: Film): Promise<Cost> {
  return costPerFrame(rally, async () => {
    const painter = new Painter();
    let bytes = 0;
    for (const frame of rally.frames()) bytes += Buffer.from(painter.paint(frame)).length;
    return bytes;
  });
}

function linesOf(rally: Film): string[] {
  return Array.from(rally.frames(), (frame) => Buffer.from(toAnsi(frame)).toString());
}

/** Ink is handed finished lines, so only the cell diff pays for drawing the court. */
function byInk(frames: string[], size: Size, incremental: boolean): Promise<Cost> {
  return costPerFrame(frames, () => drawWithInk(frames, size, incremental));
}

async function costPerFrame(
  { length }: { length: number },
  draw: () => Promise<number>,
): Promise<Cost> {
  const start = cpuMs();
  const bytes = await draw();
  return { ms: (cpuMs() - start) / length, bytes: bytes / length };
}
