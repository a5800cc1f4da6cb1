import { CellBuffer } from "@ballpark/ascii-renderer";
import type { Size } from "@ballpark/plugin";
import type { MouseTracking } from "@ballpark/terminal-io";
import { Signal } from "../observable.ts";
import type { Button, Control, Field, Screen, ScreenListener } from "../screen.ts";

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
  controls: readonly Control[] = [];
  readonly shown: Signal = new Signal();

  get targetSize(): Size {
    return this.isTouched ? { width: 5, height: 3 } : { width: 1, height: 1 };
  }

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

  show(
    cells: CellBuffer,
    field?: Field,
    controls: readonly Control[] = [],
    buttons: readonly Button[] = [],
  ): void {
    this.buttons = buttons;
    this.controls = controls;
    this.cells = cells;
    this.field = field;
    this.shown.emit();
  }

  trackMouse(tracking: MouseTracking): void {
    this.tracking = tracking;
  }
}
