import type { Platform } from "@ballpark/platform/platform.ts";
import { Signal } from "@ballpark/platform/signal.ts";
import type { Tty } from "@ballpark/platform/tty.ts";
import type { Size } from "@ballpark/plugin";
import type { Time } from "@ballpark/rng-clock";
import type {} from "@ballpark/terminal-io";
import { InputDecoder, TerminalModes } from "@ballpark/terminal-io";
import type { TerminalInput } from "./burst.ts";
import { BurstSpotter } from "./burst.ts";

/** How long to wait for a terminal's last answers. */
const ANSWER_WAIT_MS = 400;
const SEQUENCE_STARTS = "[O]P_^X\\";

/** The terminal while a screen is up: its keys as events, and its modes. Nothing else reads from it. */
export class Terminal {
  readonly modes: TerminalModes;
  readonly input: Signal<[events: TerminalInput[]]> = new Signal();
  /** The window has a new size, or the program is back from the background: draw it all again. */
  readonly reset: Signal<[cause: "resize" | "resume"]> = new Signal();
  /** Something that was written has been sent. */
  readonly drained: Signal = new Signal();
  readonly #tty: Tty;
  readonly #time: Time;
  readonly #soon: Platform["soon"];
  readonly #decoder: InputDecoder;
  readonly #bursts = new BurstSpotter();
  #cancelFlush: (() => void) | undefined;
  #state: "shell" | "ours" | "leaving" = "shell";
  #givenBack = Promise.resolve();
  #reads = 0;
  #isClosed = false;
  #endedInEscape = false;

  /** Without `unicode`, nothing but ASCII is written to it. */
  constructor({ tty, time, soon }: Pick<Platform, "tty" | "time" | "soon">, unicode: boolean) {
    const options = { paste: true, measureWidth: unicode, keysOnly: tty.isKeysOnly };
    this.modes = new TerminalModes((text) => this.write(text), options);
    this.#decoder = new InputDecoder(tty.ownKeys?.());
    this.#tty = tty;
    this.#time = time;
    this.#soon = soon;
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
    this.#reads++;
    // Alt and a key come in one read, so an escape that ended the last read was the Escape key,
    // unless a sequence goes on here.
    const wasEscapeKey =
      this.#endedInEscape && !SEQUENCE_STARTS.includes(String.fromCharCode(bytes[0] ?? 0));
    const before = wasEscapeKey ? this.#decoder.flush() : [];
    const events = this.#decoder.decode(bytes);
    this.#endedInEscape = bytes.at(-1) === 0x1b && !this.#decoder.isPasting;
    this.#receive([...before, ...this.#bursts.mark(bytes, events, this.#time.now())]);
  }

  #receive(events: TerminalInput[]): void {
    this.#cancelFlush?.();
    const patience = this.#decoder.patienceMs;
    if (patience) this.#cancelFlush = this.#time.after(patience, () => this.#flushUnlessRead());
    for (const event of events) if (event.type !== "burst") this.modes.observe(event);
    this.input.emit(this.#state === "ours" ? events : []);
  }

  /** A timer can overtake input that came in time, and half of an arrow would then pass for Escape. */
  #flushUnlessRead(): void {
    const reads = this.#reads;
    this.#soon(() => reads === this.#reads && this.#receive(this.#decoder.flush()));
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
