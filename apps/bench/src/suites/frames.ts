// The app's Pong frames, drawn by cell diff and by Ink.
import { Painter, toAnsi } from "@ballpark/ascii-renderer";
import { drawWithInk } from "../ink-peer.ts";
import { framesOf, type Rally, recordRally, type Size } from "../rally.ts";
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

export async function run(): Promise<Figure[]> {
  const figures: Figure[] = [];
  for (const { atLeast, ...size } of WINDOWS) {
    // Another seed, or Ink's text caches would already hold the measured frames.
    const warmUp = recordRally(size, "warm-up");
    const rally = recordRally(size, "bench");
    for (let i = 0; i < DIFF_WARM_UP_RALLIES; i++) await byCellDiff(warmUp);
    const ours = await byCellDiff(rally);
    await byInk(warmUp.slice(-INK_WARM_UP_FRAMES), size, false);
    const ink = await byInk(rally, size, false);
    const incremental = await byInk(rally, size, true);

    for (const [what, unit] of [
      ["CPU", "ms"],
      ["output", "bytes"],
    ] as const) {
      const row = (name: string): string => `${size.width} × ${size.height} ${what}: ${name}`;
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

function byCellDiff(rally: Rally): Promise<Cost> {
  return costPerFrame(rally, async () => {
    const painter = new Painter();
    let bytes = 0;
    for (const frame of framesOf(rally)) bytes += Buffer.from(painter.paint(frame)).length;
    return bytes;
  });
}

/** Ink is handed finished lines, so only the cell diff pays for drawing the court. */
function byInk(rally: Rally, size: Size, incremental: boolean): Promise<Cost> {
  const frames = Array.from(framesOf(rally), (frame) => Buffer.from(toAnsi(frame)).toString());
  return costPerFrame(rally, () => drawWithInk(frames, size, incremental));
}

async function costPerFrame({ length }: Rally, draw: () => Promise<number>): Promise<Cost> {
  const start = cpuMs();
  const bytes = await draw();
  return { ms: (cpuMs() - start) / length, bytes: bytes / length };
}
