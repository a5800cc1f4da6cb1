// Emulated terminals that disagree about widths, as real ones do.
import { UnicodeGraphemesAddon } from "@xterm/addon-unicode-graphemes";
import { Unicode11Addon } from "@xterm/addon-unicode11";
import xterm, { type IBufferCell, type Terminal } from "@xterm/headless";
import type { Cell } from "../src/mod.ts";

export const WIDTH_RULES = {
  /** Emoji are narrow. */
  "Unicode 6": () => {},
  /** Each code point has its own width, so a family is as wide as its members. */
  "Unicode 11"(terminal: Terminal) {
    terminal.loadAddon(new Unicode11Addon());
    terminal.unicode.activeVersion = "11";
  },
  clusters: (terminal: Terminal) => terminal.loadAddon(new UnicodeGraphemesAddon()),
  /** Even marks and joiners take a cell. */
  "no combining"(terminal: Terminal) {
    const wcwidth = (code: number) =>
      (code >= 0x3000 && code < 0xd7ff) || code === 0xff21 || (code >= 0x1f000 && code < 0x1fb00)
        ? 2
        : 1;
    terminal.unicode.register({ version: "0", wcwidth, charProperties: (c) => wcwidth(c) << 1 });
    terminal.unicode.activeVersion = "0";
  },
};

export function openTerminal(
  rules: keyof typeof WIDTH_RULES,
  cols: number,
  rows: number,
): Terminal {
  const terminal = new xterm.Terminal({ cols, rows, allowProposedApi: true });
  WIDTH_RULES[rules](terminal);
  return terminal;
}

export function cellOf(cell: IBufferCell): Cell {
  return {
    text: cell.getWidth() === 0 && !cell.getChars() ? "" : cell.getChars() || " ",
    fg: cell.isFgDefault() ? undefined : cell.getFgColor(),
    bg: cell.isBgDefault() ? undefined : cell.getBgColor(),
    bold: cell.isBold() !== 0,
    dim: cell.isDim() !== 0,
    underline: cell.isUnderline() !== 0,
    inverse: cell.isInverse() !== 0,
    italic: cell.isItalic() !== 0,
    strikethrough: cell.isStrikethrough() !== 0,
  };
}
