import { type CellBuffer, type OutputOptions, Painter, type Point } from "@ballpark/ascii-renderer";
import type { Field, Platform, Screen, ScreenEvent, ScreenListener } from "@ballpark/platform";
import { Signal } from "@ballpark/platform";
import type { Size } from "@ballpark/plugin";
import type { Time } from "@ballpark/rng-clock";
import type { MouseTracking, OwnKeys, TerminalEvent } from "@ballpark/terminal-io";
import { InputDecoder, TerminalModes } from "@ballpark/terminal-io";

export interface TtyListener {
  onData(bytes: Uint8Array): void;
  onResize(): void;
  /** Something that was written has gone out. */
  onDrain(): void;
  /** The program is asked to go to the background. */
  onSuspend(): void;
  /** It is back in front. */
  onContinue(): void;
}

/** A terminal as a device: bytes in, bytes out, and a size. */
export interface Tty {
  /** Why no screen can be shown here, if none can. */
  readonly whyUnusable?: string | undefined;
  /** Whether only plain key presses get through: no releases, mouse, focus or marked pastes. */
  readonly isKeysOnly?: boolean | undefined;
  /** The sequences that this terminal is known to have for its keys. */
  ownKeys?(): OwnKeys;
  readonly size: Size;
  /** Whether all that was written has gone out. */
  readonly isDrained: boolean;
  open(listener: TtyListener): void;
  /** It may keep the bytes until they have gone out. */
  write(output: string | Uint8Array): void;
  /** Raw, it passes on each key at once, and writing to it never blocks. */
  setRaw(isRaw: boolean): void;
  /** Goes to the background, and calls `onContinue` on coming back. Only where there is job control. */
  readonly suspend?: (() => void) | undefined;
}

/** How long to wait for a terminal's last answers. */
const ANSWER_WAIT_MS = 400;
const SEQUENCE_STARTS = "[O]P_^X\\";
/** A frame this long may take several packets, so the terminal is asked to show it in one go. */
const SYNC_FROM_BYTES = 1000;

/** A terminal as a screen: cells become escape codes, and bytes become events. */
export class Terminal implements Screen {
  readonly isTouched = false;
  readonly targetSize = { width: 1, height: 1 };
  readonly #tty: Tty;
  readonly #time: Time;
  readonly #soon: Platform["soon"];
  /** Something has been read, or has gone out. */
  readonly #traffic: Signal = new Signal();
  #listener: ScreenListener | undefined;
  #modes = new TerminalModes(() => {});
  #decoder = new InputDecoder();
  #painter = new Painter();
  #cancelFlush: (() => void) | undefined;
  #state: "shell" | "ours" | "leaving" = "shell";
  #givenBack = Promise.resolve();
  #reads = 0;
  #isAscii = false;
  #isClosed = false;
  #isCursorShown = false;
  #endedInEscape = false;

  constructor(tty: Tty, { time, soon }: Pick<Platform, "time" | "soon">) {
    this.#tty = tty;
    this.#time = time;
    this.#soon = soon;
  }

  get whyUnusable(): string | undefined {
    return this.#tty.whyUnusable;
  }

  get size(): Size {
    return this.#tty.size;
  }

  get hasKeyReleases(): boolean {
    return this.#modes.reportsReleases;
  }

  get hasMouse(): boolean {
    return !this.#tty.isKeysOnly;
  }

  get drawsAmbiguousWide(): boolean {
    return this.#modes.drawsAmbiguousWide;
  }

  get isReady(): boolean {
    return this.#state === "ours" && this.#tty.isDrained;
  }

  open(listener: ScreenListener): void {
    const tty = this.#tty;
    const options = { paste: true, measureWidth: !this.#isAscii, keysOnly: tty.isKeysOnly };
    this.#modes = new TerminalModes((text) => tty.write(text), options);
    this.#decoder = new InputDecoder(tty.ownKeys?.());
    this.#listener = listener;
    tty.open({
      onData: (bytes) => this.#read(bytes),
      onResize: () => this.#reset("resize"),
      onDrain: () => {
        this.#traffic.emit();
        listener.onReady();
      },
      onSuspend: () => void this.suspend(),
      onContinue: () => this.#resume(),
    });
    this.#take();
  }

  restyle(look: OutputOptions): void {
    this.#isAscii = look.ascii === true;
    this.#painter = new Painter({ ...look, scrolls: true });
  }

  show(cells: CellBuffer, field?: Field): void {
    let update = this.#withCursor(this.#painter.paintBytes(cells), field?.caret);
    if (update.length >= SYNC_FROM_BYTES) update = between("\x1b[?2026h", update, "\x1b[?2026l");
    if (update.length > 0) this.#tty.write(update);
  }

  trackMouse(tracking: MouseTracking): void {
    this.#modes.trackMouse(tracking);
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
      this.#modes.leave();
    } catch {
      // The terminal is gone, so there is nothing to restore.
    }
  }

  /** Does what Ctrl+Z does outside raw mode. */
  async suspend(): Promise<void> {
    if (!this.#tty.suspend || this.#state !== "ours") return;
    this.#reset("resume");
    this.#givenBack = this.#giveBack();
    await this.#givenBack;
    if (!this.#isClosed) this.#tty.suspend();
  }

  /** The terminal's own cursor shows where text is typed, which is where an input method opens its window. */
  #withCursor(update: Uint8Array, caret: Point | undefined): Uint8Array {
    const hide = this.#isCursorShown ? "\x1b[?25l" : "";
    this.#isCursorShown = caret !== undefined;
    if (!caret) return hide ? between(hide, update, "") : update;
    this.#painter.forgetCursor();
    return between(hide, update, `\x1b[${caret.y + 1};${caret.x + 1}H\x1b[?25h`);
  }

  #reset(cause: "resize" | "resume"): void {
    this.#painter.forget();
    this.#listener?.onChange(cause);
  }

  #take(): void {
    this.#tty.setRaw(true);
    this.#state = "ours";
    this.#modes.enter();
  }

  async #giveBack(): Promise<void> {
    this.#state = "leaving";
    this.#modes.leave({ willWait: true });
    await this.#until(() => this.#tty.isDrained);
    await this.#until(() => this.#modes.settled, ANSWER_WAIT_MS);
    this.#tty.setRaw(false);
    this.#state = "shell";
  }

  #resume(): void {
    if (this.#isClosed || this.#state === "leaving") return;
    this.#take();
    this.#reset("resume");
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
    this.#receive([...before, ...events]);
  }

  #receive(events: TerminalEvent[]): void {
    this.#cancelFlush?.();
    const patience = this.#decoder.patienceMs;
    if (patience) this.#cancelFlush = this.#time.after(patience, () => this.#flushUnlessRead());
    const { hasKeyReleases, drawsAmbiguousWide } = this;
    for (const event of events) this.#modes.observe(event);
    if (hasKeyReleases !== this.hasKeyReleases || drawsAmbiguousWide !== this.drawsAmbiguousWide)
      this.#listener?.onChange("abilities");
    if (this.#state === "ours") this.#listener?.onEvents(events.filter(isPlayers));
    this.#traffic.emit();
  }

  /** A timer can overtake input that came in time, and half of an arrow would then pass for Escape. */
  #flushUnlessRead(): void {
    const reads = this.#reads;
    this.#soon(() => reads === this.#reads && this.#receive(this.#decoder.flush()));
  }

  #until(isDone: () => boolean, limitMs?: number): Promise<void> {
    return new Promise((resolve) => {
      const finish = (): void => {
        cancel?.();
        stop();
        resolve();
      };
      const cancel = limitMs === undefined ? undefined : this.#time.after(limitMs, finish);
      const stop = this.#traffic.listen(() => isDone() && finish());
      if (isDone()) finish();
    });
  }
}

function between(before: string, bytes: Uint8Array, after: string): Uint8Array {
  return Buffer.concat([Buffer.from(before), bytes, Buffer.from(after)]);
}

/** Whether the player did it. The rest are the terminal's answers. */
function isPlayers(event: TerminalEvent): event is TerminalEvent & ScreenEvent {
  return ["key", "mouse", "paste", "focus"].includes(event.type);
}
