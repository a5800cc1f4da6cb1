import { Signal } from "@ballpark/platform";
import { GUARD_MS } from "../input/input-router.ts";
import { KEYS } from "./keys.ts";
import type { Place, View } from "./view.ts";

/** The answers of a question that must be read before it is answered. */
const GUARDED_ANSWERS = /[│|] y [a-z]|call it off/;

/** Text to find on the screen, or a function that returns something truthy. */
export type Condition = string | RegExp | (() => unknown);

/** A program in a terminal, as a test uses it. It may be a real process, or run in memory. */
export abstract class TestTerminal {
  abstract readonly screen: View;
  /** The exit status as a shell reports it, once there is one. */
  status: number | undefined;
  readonly #changed: Signal = new Signal();

  /** Types text, all in one write. */
  abstract send(text: string): void;

  abstract resize(width: number, height: number): void;

  /** Lets time pass. */
  abstract pass(ms: number): Promise<void>;

  /** Pastes text, which is marked as such only if the program has asked for that. */
  paste(text: string): void {
    this.send(this.screen.modes.marksPastes ? `\x1b[200~${text}\x1b[201~` : text);
  }

  /** Clicks a cell. As in a real terminal, only a program that asked for the mouse hears it. */
  click({ x, y }: Place): void {
    const at = `\x1b[<0;${x + 1};${y + 1}`;
    if (this.screen.modes.mouse !== "none") this.send(`${at}M${at}m`);
  }

  /** Presses the button on the first cell, and moves over the others. */
  drag(from: Place, ...over: Place[]): void {
    this.send(`\x1b[<0;${from.x + 1};${from.y + 1}M`);
    if (["drag", "any"].includes(this.screen.modes.mouse))
      for (const { x, y } of over) this.send(`\x1b[<32;${x + 1};${y + 1}M`);
  }

  /** Moves the mouse over a cell, with no button down. */
  point({ x, y }: Place): void {
    if (this.screen.modes.mouse === "any") this.send(`\x1b[<35;${x + 1};${y + 1}M`);
  }

  /** Calls `listener` whenever the screen may have changed. Returns a function that stops it. */
  watch(listener: () => void): () => void {
    return this.#changed.listen(listener);
  }

  /**
   * Waits for text on the screen, or for a function to return something truthy, which it gives
   * back. On failure the error shows the screen. Like a player, it takes a moment to read a question.
   */
  waitFor(condition: string | RegExp): Promise<true>;
  waitFor<T>(condition: () => T | false | null | undefined): Promise<T>;
  async waitFor(condition: Condition): Promise<unknown> {
    const result = await this.until(condition);
    if (GUARDED_ANSWERS.test(this.screen.text)) await this.pass(GUARD_MS);
    return result;
  }

  /** Waits for the program to end, and gives its status. */
  async exit(): Promise<number> {
    await this.waitFor(() => this.status !== undefined);
    return this.status as number;
  }

  /** Lets time pass until `check` gives something. It fails if the program ends first. */
  protected abstract until(condition: Condition): Promise<unknown>;

  protected check(condition: Condition): unknown {
    if (this.screen.isMidFrame && this.status === undefined) return undefined;
    if (typeof condition === "function") return condition();
    const { text } = this.screen;
    return typeof condition === "string" ? text.includes(condition) : condition.test(text);
  }

  protected changed(): void {
    if (!this.screen.isMidFrame) this.#changed.emit();
  }

  protected describe(condition: Condition): string {
    const why = this.status === undefined ? "Timed out" : `Exited with status ${this.status}`;
    return `${why} while waiting for ${condition}. The screen:\n${this.screen.text}`;
  }
}

/** Types keys, and waits for what they should bring up. */
export async function press(
  terminal: TestTerminal,
  keys: string,
  shows: string | RegExp,
): Promise<void> {
  terminal.send(keys);
  await terminal.waitFor(shows);
}

/** Types keys that bring up a question, and the last of them, its answer, a moment later. */
export async function answer(
  terminal: TestTerminal,
  keys: string,
  shows?: string | RegExp,
): Promise<void> {
  terminal.send(keys.slice(0, -1));
  await terminal.waitFor(GUARDED_ANSWERS);
  terminal.send(keys.slice(-1));
  if (shows) await terminal.waitFor(shows);
}

/** Clicks each text in turn, a moment after it shows. */
export async function clickOn(terminal: TestTerminal, ...texts: string[]): Promise<void> {
  for (const text of texts) {
    await terminal.waitFor(text);
    await terminal.pass(GUARD_MS);
    const place = await terminal.waitFor(() => terminal.screen.find(text));
    if (terminal.screen.modes.mouse === "none") await chooseByKeys(terminal, text.trim());
    else terminal.click(place);
  }
}

/** For where there is no mouse, as on Windows with an older Node. */
async function chooseByKeys(terminal: TestTerminal, text: string): Promise<void> {
  const selected = (): string =>
    terminal.screen.lines.find((line) => /[│|] [►>] /.test(line)) ?? "";
  for (let before = selected(); !before.includes(text); before = selected()) {
    terminal.send(KEYS.down);
    await terminal.waitFor(() => selected() !== before);
  }
  // Enter would leave a text field, where a click stays.
  if (!/_ /.test(selected())) terminal.send(KEYS.enter);
}

/** A list that grows by what `read` sees in each frame from now on. */
export function record<T>(terminal: TestTerminal, read: () => T): T[] {
  const seen: T[] = [];
  terminal.watch(() => seen.push(read()));
  return seen;
}
