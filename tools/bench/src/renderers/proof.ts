import xterm from "@xterm/headless";
import { type Run, SCREEN, type Scene } from "./scenes.ts";

const { width, height } = SCREEN;

/** Throws unless, in a terminal emulator, each update shows every character and colour of its frame. */
export async function prove(name: string, scene: Scene, updates: readonly string[]): Promise<void> {
  const terminal = new xterm.Terminal({ cols: width, rows: height, allowProposedApi: true });
  const expected = new Array<string>(width * height);
  for (const [frame, runs] of scene.frames.entries()) {
    for (const { x, y, text, fg, bg } of [...courtOf(scene), ...runs]) {
      for (const [i, char] of [...text].entries())
        expected[y * width + x + i] = describe(char, fg, bg);
    }
    await new Promise<void>((resolve) => terminal.write(updates[frame] ?? "", resolve));
    for (const [i, wanted] of expected.entries()) {
      const [x, y] = [i % width, Math.floor(i / width)];
      const cell = terminal.buffer.active.getLine(y)?.getCell(x);
      const shown = cell && describe(cell.getChars() || " ", cell.getFgColor(), cell.getBgColor());
      if (shown !== wanted)
        throw new Error(`In frame ${frame}, ${name} shows ${shown} at ${x}, ${y}, not ${wanted}`);
    }
  }
  terminal.dispose();
}

function courtOf({ court }: Scene): Run[] {
  if (!court) return [];
  const rows = ["┌─┐", ...new Array<string>(height - 2).fill("│ │"), "└─┘"];
  return rows.map(([left, middle = "", right], y) => {
    return { x: 0, y, text: left + middle.repeat(width - 2) + right, ...court };
  });
}

/** A space shows no ink, so its colour is left out. */
function describe(char: string, fg: number, bg: number): string {
  return char === " " ? `a space on ${bg}` : `'${char}' in ${fg} on ${bg}`;
}
