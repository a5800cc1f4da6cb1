// The app's Pong frames at 80 × 24, drawn by cell diff and by Ink.
import { Painter, toAnsi } from "@ballpark/ascii-renderer";
import { arcadeRun, type Film, rally } from "../films.ts";
import { drawWithInk } from "../ink-peer.ts";
import { cpuMs } from "../statistics.ts";
import type { Figure } from "../suite.ts";

/** Each gets the compiler's attention first, which takes the quicker one more frames. */
const INK_WARM_UP_FRAMES = 100;
const DIFF_WARM_UP_FILMS = 5;

export async function run(): Promise<Figure[]> {
  const figures: Figure[] = [];
  for (const [title, record] of Object.entries({ "a rally": rally, "the arcade": arcadeRun })) {
    // Another seed, or Ink's text caches would already hold the measured frames.
    const warmUp = record("warm-up");
    const film = record("bench");
    const lines = linesOf(film);
    const costOf = async (draw: () => number | Promise<number>) => {
      const start = cpuMs();
      const bytes = await draw();
      return { ms: (cpuMs() - start) / lines.length, bytes: bytes / lines.length };
    };
    for (let i = 0; i < DIFF_WARM_UP_FILMS; i++) byCellDiff(warmUp);
    const ours = await costOf(() => byCellDiff(film));
    await drawWithInk(linesOf(warmUp).slice(-INK_WARM_UP_FRAMES), false);
    const ink = await costOf(() => drawWithInk(lines, false));
    const incremental = await costOf(() => drawWithInk(lines, true));
    for (const [name, peer] of Object.entries({ Ink: ink, "incremental Ink": incremental })) {
      figures.push(
        { name: `${title}: CPU`, value: ours.ms, unit: "ms", beside: { name, value: peer.ms } },
        {
          name: `${title}: output`,
          value: ours.bytes,
          unit: "bytes",
          beside: { name, value: peer.bytes },
        },
      );
    }
  }
  return figures;
}

function byCellDiff(film: Film): number {
  const painter = new Painter();
  let bytes = 0;
  for (const frame of film()) bytes += painter.paintBytes(frame).length;
  return bytes;
}

/** Ink is handed finished lines, so only the cell diff pays for drawing the court. */
function linesOf(film: Film): string[] {
  return Array.from(film(), (frame) => Buffer.from(toAnsi(frame)).toString());
}
