import xterm from "@xterm/headless";
import type { MemoryTerminal, Player } from "./renderer.ts";
import type { Run, Scene } from "./scenes.ts";

/**
 * Plays the loop once into a terminal emulator, and returns the mean bytes of a frame.
 * Throws unless every cell of every frame shows the scene's character and colours.
 */
export async function prove(
  name: string,
  { width, height, opening, frames }: Scene,
  player: Player,
  output: MemoryTerminal,
): Promise<number> {
  const { columns: cols, rows } = output;
  // A terminal's driver turns a line feed into a new line, and Ink counts on it.
  const terminal = new xterm.Terminal({ cols, rows, convertEol: true, allowProposedApi: true });
  const expected = new Array<string>(width * height);

  const check = async (frame: string, runs: readonly Run[]): Promise<number> => {
    for (const { x, y, text, fg, bg } of runs) {
      for (const [i, char] of [...text].entries()) {
        expected[y * width + x + i] = describe(char, fg, bg);
      }
    }
    const bytes = Buffer.concat(output.chunks?.splice(0) ?? []);
    await new Promise<void>((resolve) => terminal.write(bytes, resolve));
    const screen = terminal.buffer.active;
    for (let y = 0; y < height; y++) {
      const line = screen.getLine(screen.baseY + y);
      for (let x = 0; x < width; x++) {
        const cell = line?.getCell(x);
        const shown =
          cell && describe(cell.getChars() || " ", cell.getFgColor(), cell.getBgColor());
        const wanted = expected[y * width + x];
        if (shown === wanted) continue;
        throw new Error(`In ${frame}, ${name} shows ${shown} at ${x}, ${y}, not ${wanted}`);
      }
    }
    return bytes.length;
  };

  await check("the opening", opening);
  let bytes = 0;
  for (const [frame, runs] of frames.entries()) {
    await player.draw(frame);
    bytes += await check(`frame ${frame}`, runs);
  }
  terminal.dispose();
  return bytes / frames.length;
}

/** A space shows no ink, so its colour is left out. */
function describe(char: string, fg: number, bg: number): string {
  return char === " " ? `a space on ${bg}` : `'${char}' in ${fg} on ${bg}`;
}
