import type { CellBuffer } from "./cell-buffer.ts";
import type { ColorDepth } from "./color.ts";
import { glyphText, WIDE_TAIL } from "./glyph.ts";
import { Pen } from "./pen.ts";

/** What the terminal can show. */
export interface OutputOptions {
  /** Colours step down to this depth; 24 by default. */
  readonly colorDepth?: ColorDepth;
  /** Writes `?` in every cell whose character is not ASCII. */
  readonly ascii?: boolean;
}

export function cellText(glyph: number, ascii: boolean): string {
  return ascii && (glyph > 0x7e || glyph === WIDE_TAIL) ? "?" : glyphText(glyph);
}

/** A whole buffer as lines with colour codes and no cursor movement, to print or to put in Ink's `<Text>`. */
export function toAnsi(
  { width, height, glyphs, inks, papers }: CellBuffer,
  { colorDepth = 24, ascii = false }: OutputOptions = {},
): string {
  const pen = new Pen(colorDepth);
  const lines = Array.from({ length: height }, (_, y) => {
    let line = "";
    for (let i = y * width; i < (y + 1) * width; i++) {
      const glyph = glyphs[i] as number;
      line += pen.change(glyph, inks[i] as number, papers[i] as number) + cellText(glyph, ascii);
    }
    return line + pen.reset();
  });
  return lines.join("\n");
}
