import { createRequire } from "node:module";
import { PassThrough } from "node:stream";
import type { Renderer } from "./renderer.ts";
import type { Run } from "./scenes.ts";

type Line = [attributes: number, character: string][] & { dirty: boolean };

interface Screen {
  readonly lines: Line[];
  readonly program: { flush(): void };
  draw(firstRow: number, lastRow: number): void;
  destroy(): void;
}

// Read as a screen opens. Without it, blessed switches character sets to draw lines.
process.env.NCURSES_NO_UTF8_ACS = "1";
// It loads its widgets and terminfo by path, so it cannot be bundled.
const blessed = createRequire(import.meta.url)("blessed") as { screen(options: object): Screen };

/** Writes to the screen's cells as a widget does, which spares it layout and parsing tags. */
export const byBlessed: Renderer = ({ height, opening, frames }, output) => {
  const input = new PassThrough();
  const screen = blessed.screen({ input, output, terminal: "xterm", forceUnicode: true });
  const prepare = (runs: readonly Run[]) =>
    runs.map(({ x, y, text, fg, bg }) => ({ x, y, text: [...text], attributes: (fg << 9) | bg }));
  const draw = (runs: ReturnType<typeof prepare> = []): void => {
    for (const { x, y, text, attributes } of runs) {
      const line = screen.lines[y] as Line;
      for (let i = 0; i < text.length; i++) {
        const cell = line[x + i] as Line[number];
        cell[0] = attributes;
        cell[1] = text[i] as string;
      }
      line.dirty = true;
    }
    screen.draw(0, height - 1);
    screen.program.flush();
  };
  const prepared = frames.map(prepare);
  draw(prepare(opening));
  return { draw: (frame) => draw(prepared[frame]), close: () => screen.destroy() };
};
