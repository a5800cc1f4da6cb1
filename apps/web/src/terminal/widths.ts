import { graphemesOf, textWidth } from "@ballpark/ascii-renderer";
import type { IUnicodeVersionProvider } from "@xterm/xterm";

/** Latin letters, lines and blocks are nearly all of a frame, and each is one cell of its own. */
function isPlain(codePoint: number): boolean {
  return codePoint < 0x300 || (codePoint >= 0x2500 && codePoint < 0x25a0);
}

function widthOf(cluster: string): 1 | 2 {
  return textWidth(cluster) > 1 ? 2 : 1;
}

/**
 * The renderer's clusters and widths. By itself xterm.js has those of Unicode 6, in which an emoji
 * is narrow, and a family is as wide as all its members.
 */
export function rendererWidths(): IUnicodeVersionProvider {
  let cluster = "";
  return {
    version: "ballpark",
    wcwidth: (codePoint) => widthOf(String.fromCodePoint(codePoint)),
    /** Bit 0 says whether it joins the cell before, and the next two hold the cell's width. */
    charProperties(codePoint, before) {
      const character = String.fromCodePoint(codePoint);
      const joins =
        !isPlain(codePoint) && before !== 0 && graphemesOf(cluster + character).length === 1;
      cluster = joins ? cluster + character : character;
      return ((isPlain(codePoint) ? 1 : widthOf(cluster)) << 1) | Number(joins);
    },
  };
}
