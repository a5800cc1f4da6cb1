import { ByteWriter } from "./byte-writer.ts";
import type { CellBuffer } from "./cell-buffer.ts";
import { FIRST_CLUSTER } from "./cluster-table.ts";
import type { ColorDepth } from "./color.ts";
import { glyphText, WIDE_TAIL } from "./glyph.ts";
import { Pen } from "./pen.ts";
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

export function writeGlyph(out: ByteWriter, glyph: number, ascii: boolean): void {
  if (ascii && (glyph > 0x7e || glyph === WIDE_TAIL)) out.ascii("?");
  else if (glyph >= FIRST_CLUSTER) out.text(glyphText(glyph));
  else if (glyph !== WIDE_TAIL) out.codePoint(glyph);
}

/** A whole buffer as lines with colour codes and no cursor movement, to print or to put in Ink's `<Text>`. */
export function toAnsi(
  buffer: CellBuffer,
  { colorDepth = 24, ascii = false, ambiguousWide = false }: OutputOptions = {},
): string {
  const { width, height, glyphs, inks, papers } = buffer;
  const out = new ByteWriter();
  const pen = new Pen(colorDepth, out);
  for (let y = 0; y < height; y++) {
    if (y > 0) out.ascii("\n");
    for (let i = y * width; i < (y + 1) * width; i++) {
      const glyph = glyphs[i] as number;
      pen.change(glyph, inks[i] as number, papers[i] as number);
      writeGlyph(out, ambiguousWide ? unambiguous(glyph) : glyph, ascii);
    }
    pen.reset();
  }
  return out.takeText();
}
