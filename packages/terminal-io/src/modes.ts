import type { TerminalEvent } from "./events.ts";

/**
 * Which mouse events a terminal sends. `"drags"` adds to clicks the moves with a button down.
 * While it sends any, text cannot be selected as usual.
 */
export type MouseTracking = "off" | "clicks" | "drags" | "motion";

/** What {@link TerminalModes} asks of a terminal besides the usual. */
export interface ModeOptions {
  /** Has pasted text marked, for an {@link InputDecoder}. */
  readonly paste?: boolean;
  /** Finds out {@link TerminalModes.drawsAmbiguousWide}. It writes some Unicode, and wipes it. */
  readonly measureWidth?: boolean;
  /** Asks for nothing but the screen, where only plain key presses can get through. */
  readonly keysOnly?: boolean;
}

// Alternate screen, no cursor, no auto-wrap (so the last cell scrolls nothing).
const ENTER = "\x1b[?1049h\x1b[?25l\x1b[?7l";
// The screen is wiped first, since tmux can carry its text over to the main one after a resize.
const WIPE = "\x1b[0m\x1b[H\x1b[J";
const LEAVE = "\x1b[?7h\x1b[?1049l\x1b[?25h";
const FOCUS = 1004;
const PASTE = 2004;
// One of each kind, as some terminals draw only some kinds wide.
const AMBIGUOUS = "─█●↑…";
const ASK_WIDTH = `\x1b[H${AMBIGUOUS}\x1b[6n\r\x1b[K`;
const MOUSE_MODES = {
  off: [],
  clicks: [1000, 1006],
  drags: [1002, 1006],
  motion: [1003, 1006],
} as const;
const ASK_ATTRIBUTES = "\x1b[c";
const ASK_KEYBOARD = "\x1b[?u";
// Every flag: text keys only report releases as escape codes, and then need their text attached.
const PUSH_KEYBOARD = "\x1b[>31u";
const POP_KEYBOARD = "\x1b[<u";
const REPORTS_RELEASES = 0b1010;

/** Switches a terminal to full-screen play, and back to exactly how it was. */
export class TerminalModes {
  readonly #write: (text: string) => void;
  readonly #options: ModeOptions;
  #isMeasuring = false;
  #drawsAmbiguousWide = false;
  #entered = false;
  #mouse: MouseTracking = "off";
  #pushedKeyboard = false;
  #reportsReleases = false;
  #unanswered = 0;

  /** `write` sends text to the terminal. Raw mode is the caller's to set. */
  constructor(write: (text: string) => void, options: ModeOptions = {}) {
    this.#write = write;
    this.#options = options;
  }

  /** Whether the terminal was seen to give two cells to lines, blocks and other characters of ambiguous width. */
  get drawsAmbiguousWide(): boolean {
    return this.#drawsAmbiguousWide;
  }

  /** Whether the terminal tells when a key is released, through the kitty keyboard protocol. */
  get reportsReleases(): boolean {
    return this.#reportsReleases;
  }

  /** Whether the terminal has answered everything. Until it has, leaving raw mode would echo the answers. */
  get settled(): boolean {
    return this.#unanswered === 0;
  }

  /** Takes over the screen and asks the terminal about its keyboard. */
  enter(): void {
    if (this.#entered) return;
    this.#entered = true;
    const { keysOnly, measureWidth = false } = this.#options;
    this.#isMeasuring = measureWidth && !keysOnly;
    const questions = keysOnly ? "" : this.#ask((measureWidth ? ASK_WIDTH : "") + ASK_KEYBOARD);
    this.#write(ENTER + codes(this.#reports, "h") + this.#mouseCodes("h") + questions);
  }

  /**
   * Undoes everything. It is safe to call at any time, and more than once. Key releases may still be
   * on their way: pass `willWait` if you go on reading until {@link TerminalModes.settled}.
   */
  leave({ willWait = false }: { readonly willWait?: boolean } = {}): void {
    if (!this.#entered) return;
    this.#entered = false;
    // The keyboard mode belongs to the alternate screen, so it goes first. The answer to one more
    // question shows when all releases have arrived, but would be echoed if nobody waited for it.
    let keyboard = "";
    if (this.#pushedKeyboard) keyboard = willWait ? this.#ask(POP_KEYBOARD) : POP_KEYBOARD;
    this.#pushedKeyboard = false;
    this.#write(keyboard + this.#mouseCodes("l") + WIPE + codes(this.#reports, "l") + LEAVE);
  }

  /** Chooses the mouse events to receive. */
  trackMouse(tracking: MouseTracking): void {
    if (tracking === this.#mouse || this.#options.keysOnly) return;
    const off = this.#mouseCodes("l");
    this.#mouse = tracking;
    if (this.#entered) this.#write(off + this.#mouseCodes("h"));
  }

  /** Show it every event, so that it sees the terminal's answers. */
  observe(event: TerminalEvent): void {
    if (event.type === "device-attributes") this.#unanswered = Math.max(0, this.#unanswered - 1);
    else if (event.type === "key" && event.phase === "release") this.#reportsReleases = true;
    else if (event.type === "keyboard-flags" && this.#entered) this.#negotiate(event.flags);
    else if (event.type === "cursor" && this.#isMeasuring) {
      // Only the one answer counts, since F3 with a modifier looks just the same.
      this.#isMeasuring = false;
      this.#drawsAmbiguousWide = event.x > AMBIGUOUS.length;
    }
  }

  get #reports(): number[] {
    const { keysOnly, paste } = this.#options;
    return keysOnly ? [] : paste ? [FOCUS, PASTE] : [FOCUS];
  }

  #mouseCodes(onOrOff: "h" | "l"): string {
    return codes(MOUSE_MODES[this.#mouse], onOrOff);
  }

  #negotiate(flags: number): void {
    if (this.#pushedKeyboard) {
      // Some terminals speak the protocol but grant only part of it.
      this.#reportsReleases = (flags & REPORTS_RELEASES) === REPORTS_RELEASES;
      return;
    }
    this.#pushedKeyboard = true;
    this.#reportsReleases = true;
    this.#write(this.#ask(PUSH_KEYBOARD + ASK_KEYBOARD));
  }

  #ask(text: string): string {
    this.#unanswered++;
    return text + ASK_ATTRIBUTES;
  }
}

function codes(modes: readonly number[], onOrOff: "h" | "l"): string {
  return modes.map((mode) => `\x1b[?${mode}${onOrOff}`).join("");
}
