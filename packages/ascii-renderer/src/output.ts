import type { CellBuffer } from "./cell-buffer.ts";
import type { ColorDepth } from "./color.ts";
import { glyphText, WIDE_TAIL } from "./glyph.ts";
import { Pen } from "./pen.ts";
import { TextBuilder } from "./text-builder.ts";
import { unambiguous } from "./unambiguous.ts";

/** What the terminal can show. */
export interface OutputOptions {
  /** Colours step down to this depth; 24 by default. */
  readonly colorDepth?: ColorDepth;
  /** Writes `?` in every cell whose character is not ASCII. */
  readonly ascii?: boolean;
  /** For a terminal that draws characters of ambiguous width wide: writes the nearest ASCII for each. */
  readonly ambiguousWide?: boolean;
}

export function writeGlyph(out: TextBuilder, glyph: number, ascii: boolean): void {
  if (ascii && (glyph > 0x7e || glyph === WIDE_TAIL)) out.text("?");
  else if (glyph > 0xffff) out.text(glyphText(glyph));
  else if (glyph !== WIDE_TAIL) out.unit(glyph);
}

/** A whole buffer as lines with colour codes and no cursor movement, to print or to put in Ink's `<Text>`. */
export function toAnsi(
  buffer: CellBuffer,
  { colorDepth = 24, ascii = false, ambiguousWide = false }: OutputOptions = {},
): string {
  const { width, height, glyphs, inks, papers } = buffer;
  const out = new TextBuilder();
  const pen = new Pen(colorDepth, out);
  for (let y = 0; y < height; y++) {
    if (y > 0) out.text("\n");
    for (let i = y * width; i < (y + 1) * width; i++) {
      const glyph = glyphs[i] as number;
      pen.change(glyph, inks[i] as number, papers[i] as number);
      writeGlyph(out, ambiguousWide ? unambiguous(glyph) : glyph, ascii);
    }
    pen.reset();
  }
  return out.take();
}
