import { createRequire } from "node:module";
import { PassThrough } from "node:stream";
import type { Renderer } from "./renderer.ts";
import type { Run } from "./scenes.ts";

interface ScreenBuffer {
  object2attr(style: { color: number; bgColor: number }): number;
  put(options: { x: number; y: number; attr: number }, text: string): void;
  draw(options: { delta: true; srcClipRect?: object }): void;
}

// It loads its terminal descriptions by path, so it cannot be bundled.
const kit = createRequire(import.meta.url)("terminal-kit") as {
  createTerminal(options: object): unknown;
  ScreenBuffer: new (options: object) => ScreenBuffer;
};

// Each terminal adds listeners for the process's exit, and has no way to remove them.
process.setMaxListeners(0);

/** Delta drawing compares every cell, unless it is `clipped` to each run in turn. */
export function byTerminalKit({ clipped }: { clipped: boolean }): Renderer {
  return ({ width, height, opening, frames }, stdout) => {
    const dst = kit.createTerminal({ stdin: new PassThrough(), stdout, generic: "xterm" });
    const buffer = new kit.ScreenBuffer({ dst, width, height });
    const prepare = (runs: readonly Run[]) =>
      runs.map(({ x, y, text, fg, bg }) => ({
        text,
        place: { x, y, attr: buffer.object2attr({ color: fg, bgColor: bg }) },
        srcClipRect: { x, y, width: text.length, height: 1 },
      }));
    const draw = (runs: ReturnType<typeof prepare>, clip: boolean): void => {
      for (const { place, text, srcClipRect } of runs) {
        buffer.put(place, text);
        if (clip) buffer.draw({ delta: true, srcClipRect });
      }
      if (!clip) buffer.draw({ delta: true });
    };
    const prepared = frames.map(prepare);
    draw(prepare(opening), false);
    return { draw: (frame) => draw(prepared[frame] ?? [], clipped) };
  };
}
