import { textWidth } from "@ballpark/ascii-renderer";
import type { IUnicodeVersionProvider } from "@xterm/xterm";

function wcwidth(codePoint: number): 0 | 1 | 2 {
  if (codePoint < 0x300) return 1;
  // After a letter, since a mark that stands alone is given a cell.
  return (textWidth(`a${String.fromCodePoint(codePoint)}`) - 1) as 0 | 1 | 2;
}

/** The renderer's widths. By itself xterm.js has those of Unicode 6, in which an emoji is narrow. */
export const WIDTHS: IUnicodeVersionProvider = {
  version: "ballpark",
  wcwidth,
  /** Bit 0 says whether it joins the cell before, and the next two hold that cell's width. */
  charProperties(codePoint, before) {
    const width = wcwidth(codePoint);
    const widthBefore = (before >> 1) & 3;
    return width === 0 && widthBefore > 0 ? (widthBefore << 1) | 1 : width << 1;
  },
};
