import type { TerminalEvent } from "./events.ts";

/** Which mouse events a terminal sends. While it sends any, text cannot be selected as usual. */
export type MouseTracking = "off" | "clicks" | "motion";

// Alternate screen, no cursor, no auto-wrap (so the last cell scrolls nothing), focus reports.
const ENTER = "\x1b[?1049h\x1b[?25l\x1b[?7l\x1b[?1004h";
// The screen is wiped first, since tmux can carry its text over to the main one after a resize.
const LEAVE = "\x1b[0m\x1b[H\x1b[J\x1b[?1004l\x1b[?7h\x1b[?1049l\x1b[?25h";
const MOUSE_MODES = { off: [], clicks: [1000, 1006], motion: [1003, 1006] } as const;
const ASK_ATTRIBUTES = "\x1b[c";
const ASK_KEYBOARD = "\x1b[?u";
// Every flag: text keys only report releases as escape codes, and then need their text attached.
const PUSH_KEYBOARD = "\x1b[>31u";
const POP_KEYBOARD = "\x1b[<u";
const REPORTS_RELEASES = 0b1010;

/** Switches a terminal to full-screen play, and back to exactly how it was. */
export class TerminalModes {
  readonly #write: (text: string) => void;
  #entered = false;
  #mouse: MouseTracking = "off";
  #pushedKeyboard = false;
  #reportsReleases = false;
  #unanswered = 0;

  /** `write` sends text to the terminal. Raw mode is the caller's to set. */
  constructor(write: (text: string) => void) {
    this.#write = write;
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
    this.#write(ENTER + mouseCodes(this.#mouse, "h") + this.#ask(ASK_KEYBOARD));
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
    this.#write(keyboard + mouseCodes(this.#mouse, "l") + LEAVE);
  }

  /** Chooses the mouse events to receive. */
  trackMouse(tracking: MouseTracking): void {
    if (this.#entered && tracking !== this.#mouse) {
      this.#write(mouseCodes(this.#mouse, "l") + mouseCodes(tracking, "h"));
    }
    this.#mouse = tracking;
  }

  /** Show it every event, so that it sees the terminal's answers. */
  observe(event: TerminalEvent): void {
    if (event.type === "device-attributes") this.#unanswered = Math.max(0, this.#unanswered - 1);
    else if (event.type === "key" && event.phase === "release") this.#reportsReleases = true;
    else if (event.type === "keyboard-flags" && this.#entered) this.#negotiate(event.flags);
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

function mouseCodes(tracking: MouseTracking, onOrOff: "h" | "l"): string {
  return MOUSE_MODES[tracking].map((mode) => `\x1b[?${mode}${onOrOff}`).join("");
}
