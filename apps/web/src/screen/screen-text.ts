import type { CellBuffer } from "@ballpark/ascii-renderer";
import { Announcer } from "./announcer.ts";

/** Laying text out costs more than painting a frame, so it is done no more often than this. */
const INTERVAL_MS = 250;
/** Sextants and braille are pictures: they say nothing, and the search for a font that has them is slow. */
const PIXELS = /[\u2800-\u28ff\u{1fb00}-\u{1fb3b}]/gu;

/** Keeps the screen's text in the document, a row to an element, for screen readers and tests. */
export class ScreenText {
  readonly #rows: HTMLElement;
  readonly #announcer: Announcer;
  #unwritten: CellBuffer | undefined;
  #rest: ReturnType<typeof setTimeout> | undefined;
  #isHurried = false;

  constructor(rows: HTMLElement) {
    this.#rows = rows;
    this.#announcer = new Announcer(rows.parentElement as HTMLElement);
  }

  show(cells: CellBuffer): void {
    this.#unwritten = cells;
    if (this.#rest === undefined || this.#isHurried) this.#write();
  }

  /** The next frame answers the player, so its text does not wait. */
  hurry(): void {
    this.#isHurried = true;
  }

  #write(): void {
    clearTimeout(this.#rest);
    const lines = this.#unwritten?.lines().map((line) => line.replace(PIXELS, " "));
    this.#unwritten = undefined;
    this.#rest = lines && setTimeout(() => this.#write(), INTERVAL_MS);
    if (!lines) return;
    this.#isHurried = false;
    this.#announcer.show(lines);
    const rows = this.#rows;
    if (rows.children.length !== lines.length)
      rows.replaceChildren(...lines.map(() => document.createElement("div")));
    for (const [y, text] of lines.entries()) {
      const row = rows.children[y] as Element;
      if (row.textContent !== text) row.textContent = text;
    }
  }
}
