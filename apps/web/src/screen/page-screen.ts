import type { CellBuffer } from "@ballpark/ascii-renderer";
import type {
  Button,
  Colors,
  Control,
  Field,
  Screen,
  ScreenEvent,
  ScreenListener,
} from "@ballpark/platform";
import { hexOf } from "@ballpark/play";
import type { Size } from "@ballpark/plugin";
import type { MouseTracking } from "@ballpark/terminal-io";
import { BrowserBack } from "./back.ts";
import { ButtonBar } from "./button-bar.ts";
import { CanvasPainter } from "./canvas-painter.ts";
import { Controls } from "./controls.ts";
import { FINGER, fit, type Grid } from "./fit.ts";
import { followKeyboard } from "./keyboard.ts";
import { pressOf, releaseOf } from "./keys.ts";
import { followMouse, followTouches, type PointerListener } from "./pointer.ts";
import { ScreenText } from "./screen-text.ts";
import { TextInput } from "./text-input.ts";

/** A canvas of cells that fills an element. */
export class PageScreen implements Screen {
  readonly hasKeyReleases = true;
  readonly hasMouse = true;
  readonly drawsAmbiguousWide = false;
  readonly #room: HTMLElement;
  readonly #canvas: HTMLCanvasElement;
  readonly #text: ScreenText;
  readonly #input: TextInput;
  readonly #buttons: ButtonBar;
  readonly #controls: Controls;
  readonly #back = new BrowserBack(() =>
    this.#send(pressOf("escape"), releaseOf(pressOf("escape"))),
  );
  #grid: Grid;
  #least: Size | undefined;
  #colors: Colors = { background: 0, text: 0, accent: 0 };
  #painter: CanvasPainter | undefined;
  #listener: ScreenListener | undefined;
  #keys: AbortController | undefined;
  #tracking: MouseTracking = "off";
  /** Whether the mouse is followed only to pick, and not to steer. */
  #hovers = false;

  constructor(room: HTMLElement, buttons: HTMLElement) {
    this.#room = room;
    this.#canvas = room.querySelector("canvas") as HTMLCanvasElement;
    this.#text = new ScreenText(room.querySelector("#text") as HTMLElement);
    this.#input = new TextInput(room.querySelector("input") as HTMLInputElement, this.#send);
    this.#buttons = new ButtonBar(buttons, this.#send);
    this.#controls = new Controls(room, (target) => {
      this.#send({ type: "press", target });
      if (target.types) this.#input.showKeyboard(true);
    });
    this.#canvas.ariaHidden = "true";
    for (const wish of ["color-scheme: light", "reduced-motion"])
      matchMedia(`(prefers-${wish})`).onchange = () => this.#listener?.onChange("abilities");
    this.#grid = this.#fit();
    new ResizeObserver(() => this.#refit()).observe(room);
    this.#followPixelRatio();
    // A browser that is short of memory may drop the picture.
    this.#canvas.addEventListener("contextrestored", () => this.#startAfresh("resume"));
    const pointer: PointerListener = {
      tracking: () => this.#tracking,
      controlOf: (element) => this.#controls.of(element),
      report: this.#point,
    };
    followMouse(room, pointer);
    followTouches(room, pointer);
    room.addEventListener("click", () => this.#input.focus());
    // The input would lose the focus, and a word that is being composed.
    room.addEventListener("mousedown", (event) => event.preventDefault());
  }

  get size(): Size {
    return this.#grid.size;
  }

  get isTouched(): boolean {
    return this.#buttons.isShown;
  }

  get targetSize(): Size {
    const { width, height } = this.#grid.cell;
    const pixels = this.isTouched ? FINGER * devicePixelRatio : 1;
    return { width: Math.ceil(pixels / width), height: Math.ceil(pixels / height) };
  }

  get isReady(): boolean {
    return this.#listener !== undefined;
  }

  open(listener: ScreenListener): void {
    this.#listener = listener;
    this.#keys?.abort();
    this.#keys = new AbortController();
    followKeyboard(this.#input, this.#send, this.#keys.signal);
    this.#input.focus();
  }

  async close(): Promise<void> {
    this.#listener = undefined;
    this.#keys?.abort();
  }

  restyle({ palette }: { readonly palette: Colors }): void {
    this.#colors = palette;
    this.#painter = undefined;
    const { style } = document.documentElement;
    style.setProperty("--paper", hexOf(palette.background));
    style.setProperty("--ink", hexOf(palette.text));
    style.setProperty("--accent", hexOf(palette.accent));
  }

  show(
    cells: CellBuffer,
    field?: Field,
    controls: readonly Control[] = [],
    buttons: readonly Button[] = [],
  ): void {
    this.#hovers = controls.some(({ hovers }) => hovers);
    this.#controls.show(controls, this.size);
    this.#buttons.show(buttons);
    this.#back.show(buttons[0]?.place === 0);
    this.#painter ??= new CanvasPainter(this.#canvas, this.size, this.#grid.cell, this.#colors);
    if (this.#painter.paint(cells)) this.#text.show(cells);
    this.#input.show(field, this.size);
  }

  trackMouse(tracking: MouseTracking): void {
    this.#tracking = tracking;
  }

  readonly makeRoom = ({ width, height }: Size): void => {
    this.#least = {
      width: Math.max(width, this.#least?.width ?? 0),
      height: Math.max(height, this.#least?.height ?? 0),
    };
    // The frame that asks is still being drawn. Nobody resized the window, so play must not pause.
    queueMicrotask(() => this.#refit("abilities"));
  };

  /** Puts the canvas in the middle, with each of its pixels on one of the device's. */
  #fit(): Grid {
    const room = this.#room.getBoundingClientRect();
    const { size, cell } = fit(room, devicePixelRatio, this.#least);
    const [width, height] = [size.width * cell.width, size.height * cell.height];
    const css = (pixels: number): string => `${Math.floor(pixels) / devicePixelRatio}px`;
    const place = {
      width: css(width),
      height: css(height),
      left: css((room.width * devicePixelRatio - width) / 2),
      top: css((room.height * devicePixelRatio - height) / 2),
    };
    for (const { style } of [this.#canvas, this.#controls]) Object.assign(style, place);
    return { size, cell };
  }

  #refit(cause: "resize" | "abilities" = "resize"): void {
    const before = JSON.stringify(this.#grid);
    this.#grid = this.#fit();
    if (JSON.stringify(this.#grid) !== before) this.#startAfresh(cause);
  }

  /** It changes, with no change of size, when the window moves to another display. */
  #followPixelRatio(): void {
    const onChange = (): void => {
      this.#refit();
      this.#followPixelRatio();
    };
    const query = matchMedia(`(resolution: ${devicePixelRatio}dppx)`);
    query.addEventListener("change", onChange, { once: true });
  }

  #startAfresh(cause: "resize" | "resume" | "abilities"): void {
    this.#painter = undefined;
    this.#listener?.onChange(cause);
  }

  readonly #point: PointerListener["report"] = (action, { clientX, clientY, target }) => {
    const { left, top, width, height } = this.#canvas.getBoundingClientRect();
    const cellAt = (share: number, cells: number): number =>
      Math.max(0, Math.min(cells - 1, Math.floor(share * cells)));
    const x = cellAt((clientX - left) / width, this.size.width);
    const y = cellAt((clientY - top) / height, this.size.height);
    const types = action === "click" && this.#controls.of(target)?.types;
    this.#send({ type: "mouse", action, x, y });
    // A phone brings its keyboard up only during the tap itself.
    if (types) this.#input.showKeyboard(true);
  };

  readonly #send = (...events: ScreenEvent[]): void => {
    if (events.some(isDeed)) {
      this.#input.fallBehind();
      if (this.#tracking !== "motion" || this.#hovers) this.#text.hurry();
    }
    this.#listener?.onEvents(events);
  };
}

/** Whether the app is likely to answer with a frame. */
function isDeed(event: ScreenEvent): boolean {
  if (event.type === "key") return event.phase !== "release";
  return event.type === "mouse" ? event.action !== "move" : event.type !== "focus";
}
