import { setImmediate } from "node:timers/promises";
import { CellBuffer, toAnsi } from "@ballpark/ascii-renderer";
import { styleOf } from "./painter.ts";
import type { Renderer } from "./renderer.ts";
import type { Run } from "./scenes.ts";

// Both are read on import. Under CI, Ink draws nothing until it exits.
process.env.NODE_ENV = "production";
process.env.CI = "false";
const { createElement: element, memo } = await import("react");
const { Box, render, Text } = await import("ink");

const Row = memo(({ line }: { line: string }) => element(Text, null, line));

/** Ink is handed finished lines, one memoised row each, and rewrites those that changed. */
export const byInk: Renderer = async ({ width, height, opening, frames }, output) => {
  const cells = new CellBuffer(width, height);
  const prepare = (runs: readonly Run[]) => {
    for (const run of runs) cells.text(run.x, run.y, run.text, styleOf(run));
    // Ink's parser follows a style only if each of its codes has a sequence to itself.
    const text = toAnsi(cells, { colorDepth: 4 }).replace(/(?<=\[\d+);/g, "m\x1b[");
    const rows = text.split("\n").map((line, key) => element(Row, { key, line }));
    return element(Box, { flexDirection: "column" }, rows);
  };
  const first = prepare(opening);
  const prepared = frames.map(prepare);
  const ink = render(first, {
    stdout: output as unknown as NodeJS.WriteStream,
    incrementalRendering: true,
    maxFps: 0,
    patchConsole: false,
  });
  await setImmediate();
  return {
    draw(frame) {
      // Ink 6.8 goes up one row too few in this mode, and its picture would slide down.
      output.write("\x1b[A");
      ink.rerender(prepared[frame]);
      return setImmediate();
    },
    close: () => ink.unmount(),
  };
};
