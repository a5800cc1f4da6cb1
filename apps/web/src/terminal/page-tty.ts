import type { Button, Colors, Tty, TtyListener } from "@ballpark/platform/tty.ts";
import type { Size } from "@ballpark/plugin";
import type { Terminal } from "@xterm/xterm";
import { ButtonBar } from "./button-bar.ts";
import { showColors } from "./colors.ts";
import { fit } from "./fit.ts";
import { followKeyboard, isFocusReport } from "./keyboard.ts";
import { guardMouse } from "./mouse.ts";
import { followTouches } from "./touches.ts";

/** A terminal that fills the page. */
export class PageTty implements Tty {
  readonly #terminal: Terminal;
  readonly #buttons: ButtonBar;
  readonly #encoder = new TextEncoder();
  #listener: TtyListener | undefined;
  #keys: AbortController | undefined;
  #unwritten = 0;

  constructor(terminal: Terminal, screen: HTMLElement, buttons: HTMLElement) {
    this.#terminal = terminal;
    this.#buttons = new ButtonBar(
      buttons,
      this.#terminal.textarea as HTMLTextAreaElement,
      this.#send,
    );
    fit(this.#terminal, screen);
    new ResizeObserver(() => fit(this.#terminal, screen)).observe(screen);
    this.#terminal.onResize(() => {
      // xterm.js keeps the cells that a smaller window cuts off, and a sliver of them would show.
      this.write("\x1b[0m\x1b[2J");
      this.#listener?.onResize();
    });
    this.#terminal.onData((text) => isFocusReport(text) || this.#send(text));
    followTouches(screen, this.#terminal, this.#send);
    guardMouse(screen, this.#terminal);
  }

  get size(): Size {
    return { width: this.#terminal.cols, height: this.#terminal.rows };
  }

  get isTouched(): boolean {
    return this.#buttons.isShown;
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

  showColors(colors: Colors): void {
    showColors(this.#terminal, colors);
  }

  showButtons(buttons: readonly Button[]): void {
    this.#buttons.show(buttons);
  }

  readonly #send = (text: string): void => {
    this.#listener?.onData(this.#encoder.encode(text));
  };
}
