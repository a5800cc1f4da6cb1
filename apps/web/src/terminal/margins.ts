import type { Terminal } from "@xterm/xterm";

/** Gives the page around the cells the colour of their background, which depends on the look. */
export class Margins {
  #paper: number | undefined;

  follow(terminal: Terminal): void {
    const corner = terminal.buffer.active.getLine(terminal.rows - 1)?.getCell(terminal.cols - 1);
    const paper = corner?.isBgRGB() ? corner.getBgColor() : undefined;
    if (paper === undefined || paper === this.#paper) return;
    this.#paper = paper;
    const { style } = document.documentElement;
    const isLight = ((paper >> 8) & 0xff) > 0x80;
    style.setProperty("--paper", `#${paper.toString(16).padStart(6, "0")}`);
    style.setProperty("--ink", isLight ? "#1b2027" : "#e9edf2");
  }
}
