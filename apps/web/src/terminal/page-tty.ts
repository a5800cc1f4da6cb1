import type { Button, Tty, TtyListener } from "@ballpark/play/platform/tty.ts";
import type { Size } from "@ballpark/plugin";
import type { Terminal } from "@xterm/xterm";
import { ButtonBar } from "./button-bar.ts";
import { openEmulator } from "./emulator.ts";
import { fit } from "./fit.ts";
import { followKeyboard, isFocusReport } from "./keyboard.ts";
import { followTouches } from "./touches.ts";

/** A terminal that fills the page. */
export class PageTty implements Tty {
  readonly #screen: HTMLElement;
  readonly #terminal: Terminal;
  readonly #buttons: ButtonBar;
  readonly #encoder = new TextEncoder();
  #listener: TtyListener | undefined;
  #keys: AbortController | undefined;
  #needed: Size | undefined;
  #unwritten = 0;

  constructor(screen: HTMLElement, buttons: HTMLElement) {
    this.#screen = screen;
    this.#terminal = openEmulator(screen);
    this.#buttons = new ButtonBar(
      buttons,
      this.#terminal.textarea as HTMLTextAreaElement,
      this.#send,
    );
    this.#fit();
    new ResizeObserver(() => this.#fit()).observe(screen);
    this.#terminal.onResize(() => this.#listener?.onResize());
    this.#terminal.onData((text) => isFocusReport(text) || this.#send(text));
    followTouches(screen, this.#terminal, this.#send);
  }

  get size(): Size {
    return { width: this.#terminal.cols, height: this.#terminal.rows };
  }

  get isDrained(): boolean {
    return this.#unwritten === 0;
  }

  open(listener: TtyListener): void {
    this.#listener = listener;
  }

  write(text: string): void {
    this.#unwritten++;
    this.#terminal.write(text, () => {
      this.#unwritten--;
      this.#listener?.onDrain();
    });
  }

  setRaw(isRaw: boolean): void {
    this.#keys?.abort();
    if (!isRaw) return;
    this.#keys = new AbortController();
    followKeyboard(this.#send, this.#keys.signal);
    this.#terminal.focus();
  }

  showButtons(buttons: readonly Button[]): void {
    this.#buttons.show(buttons);
  }

  makeRoomFor(size: Size | undefined): void {
    this.#needed = size;
    // It is asked for in the middle of a render.
    queueMicrotask(() => this.#fit());
  }

  #fit(): void {
    fit(this.#terminal, this.#screen, this.#needed);
  }

  readonly #send = (text: string): void => {
    this.#listener?.onData(this.#encoder.encode(text));
  };
}
