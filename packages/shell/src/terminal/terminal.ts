import type { Tty } from "@ballpark/play/platform/tty.ts";
import { Signal } from "@ballpark/play/signal.ts";
import type { Size } from "@ballpark/plugin";
import type { Time } from "@ballpark/rng-clock";
import type { TerminalEvent } from "@ballpark/terminal-io";
import { KeyDecoder, TerminalModes } from "@ballpark/terminal-io";

/** How long to wait for a terminal's last answers. */
const ANSWER_WAIT_MS = 400;
const SEQUENCE_STARTS = "[O]P_^X\\";

/** The terminal while a screen is up: its keys as events, and its modes. Nothing else reads from it. */
export class Terminal {
  readonly modes: TerminalModes = new TerminalModes((text) => this.write(text));
  readonly input: Signal<[events: TerminalEvent[]]> = new Signal();
  /** The window has a new size, or the program is back from the background: draw it all again. */
  readonly reset: Signal<[cause: "resize" | "resume"]> = new Signal();
  /** Something that was written has been sent. */
  readonly drained: Signal = new Signal();
  readonly #tty: Tty;
  readonly #time: Time;
  readonly #decoder = new KeyDecoder();
  #cancelFlush: (() => void) | undefined;
  #state: "shell" | "ours" | "leaving" = "shell";
  #givenBack = Promise.resolve();
  #isClosed = false;
  #endedInEscape = false;

  constructor(tty: Tty, time: Time) {
    this.#tty = tty;
    this.#time = time;
  }

  get size(): Size {
    return this.#tty.size;
  }

  /** Whether a frame would go out now, and not queue behind others. */
  get isReady(): boolean {
    return this.#state === "ours" && this.#tty.isDrained;
  }

  open(): void {
    this.#tty.open({
      onData: (bytes) => this.#read(bytes),
      onResize: () => this.reset.emit("resize"),
      onDrain: () => this.drained.emit(),
      onSuspend: () => void this.suspend(),
      onContinue: () => this.#resume(),
    });
    this.#take();
  }

  write(text: string): void {
    this.#tty.write(text);
  }

  /** Gives the terminal back as it was, for good. It waits as long as a stalled link needs. */
  close(): Promise<void> {
    this.#isClosed = true;
    if (this.#state === "ours") this.#givenBack = this.#giveBack();
    return this.#givenBack;
  }

  /** The last resort, for an exit from anywhere, when there is no time left to wait. */
  rescue(): void {
    this.#state = "leaving";
    try {
      this.modes.leave();
    } catch {
      // The terminal is gone, so there is nothing to restore.
    }
  }

  /** Does what Ctrl+Z does outside raw mode. */
  async suspend(): Promise<void> {
    if (!this.#tty.suspend || this.#state !== "ours") return;
    this.reset.emit("resume");
    this.#givenBack = this.#giveBack();
    await this.#givenBack;
    if (!this.#isClosed) this.#tty.suspend();
  }

  #take(): void {
    this.#tty.setRaw(true);
    this.#state = "ours";
    this.modes.enter();
  }

  async #giveBack(): Promise<void> {
    this.#state = "leaving";
    this.modes.leave({ willWait: true });
    await this.#until(this.drained, () => this.#tty.isDrained);
    await this.#until(this.input, () => this.modes.settled, ANSWER_WAIT_MS);
    this.#tty.setRaw(false);
    this.#state = "shell";
  }

  #resume(): void {
    if (this.#isClosed || this.#state === "leaving") return;
    this.#take();
    this.reset.emit("resume");
  }

  #read(bytes: Uint8Array): void {
    // Alt and a key come in one read, so an escape that ended the last read was the Escape key,
    // unless a sequence goes on here.
    const wasEscapeKey =
      this.#endedInEscape && !SEQUENCE_STARTS.includes(String.fromCharCode(bytes[0] ?? 0));
    this.#endedInEscape = bytes.at(-1) === 0x1b;
    this.#receive([...(wasEscapeKey ? this.#decoder.flush() : []), ...this.#decoder.decode(bytes)]);
  }

  #receive(events: TerminalEvent[]): void {
    this.#cancelFlush?.();
    const patience = this.#decoder.patienceMs;
    if (patience)
      this.#cancelFlush = this.#time.after(patience, () => this.#receive(this.#decoder.flush()));
    for (const event of events) this.modes.observe(event);
    this.input.emit(this.#state === "ours" ? events : []);
  }

  #until(signal: Pick<Signal, "listen">, isDone: () => boolean, limitMs?: number): Promise<void> {
    return new Promise((resolve) => {
      const finish = (): void => {
        cancel?.();
        stop();
        resolve();
      };
      const cancel = limitMs === undefined ? undefined : this.#time.after(limitMs, finish);
      const stop = signal.listen(() => isDone() && finish());
      if (isDone()) finish();
    });
  }
}
