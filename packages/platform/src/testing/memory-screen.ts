import { CellBuffer } from "@ballpark/ascii-renderer";
import type { Size } from "@ballpark/plugin";
import type { MouseTracking } from "@ballpark/terminal-io";
import { Signal } from "../observable.ts";
import type { Button, Field, Screen, ScreenListener } from "../screen.ts";

/** A screen that keeps its last frame, and whose listener a test calls. */
export class MemoryScreen implements Screen {
  size: Size = { width: 80, height: 24 };
  whyUnusable: string | undefined;
  hasKeyReleases = false;
  hasMouse = true;
  isTouched = false;
  drawsAmbiguousWide = false;
  /** Set while it is open. */
  listener: ScreenListener | undefined;
  cells = new CellBuffer(0, 0);
  field: Field | undefined;
  tracking: MouseTracking = "off";
  buttons: readonly Button[] = [];
  readonly shown: Signal = new Signal();

  get isReady(): boolean {
    return this.listener !== undefined;
  }

  open(listener: ScreenListener): void {
    this.listener = listener;
  }

  async close(): Promise<void> {
    this.listener = undefined;
  }

  /** Its cells are read as they were drawn. */
  restyle(): void {}

  show(cells: CellBuffer, field?: Field): void {
    this.cells = cells;
    this.field = field;
    this.shown.emit();
  }

  trackMouse(tracking: MouseTracking): void {
    this.tracking = tracking;
  }

  showButtons(buttons: readonly Button[]): void {
    this.buttons = buttons;
  }
}
