/** The words must have stood this long, so that an animation is told only once it has ended. */
const STILL_MS = 400;
/** Lines, blocks and shapes but for the menu's cursor, and clocks, which would be told each second. */
const UNSAID = /[─-▟●○]|\d+:\d\d/g;

/** Tells a screen reader the rows of words that are new. */
export class Announcer {
  readonly #region = document.createElement("p");
  #words = "";
  #told = new Set<string>();
  #wait: ReturnType<typeof setTimeout> | undefined;

  constructor(room: HTMLElement) {
    room.append(Object.assign(this.#region, { id: "news", ariaLive: "polite" }));
  }

  show(lines: readonly string[]): void {
    const rows = lines
      .filter((line) => /\p{L}/u.test(line))
      .map((line) => line.replace(UNSAID, " ").replace(/ +/g, " ").trim());
    if (rows.join() === this.#words) return;
    this.#words = rows.join();
    clearTimeout(this.#wait);
    this.#wait = setTimeout(() => this.#tell(rows), STILL_MS);
  }

  #tell(rows: readonly string[]): void {
    this.#region.textContent = rows.filter((row) => !this.#told.has(row)).join("\n");
    // The row that the cursor leaves is no news.
    this.#told = new Set(rows.flatMap((row) => [row, row.replace(/[►◄] ?/g, "").trim()]));
  }
}
