// The seam between the app and what shows it: cells out, and events in.
import type { CellBuffer, OutputOptions, Point, Rect } from "@ballpark/ascii-renderer";
import type { Size } from "@ballpark/plugin";
import type { KeyEvent, MouseTracking, TerminalMouseEvent } from "@ballpark/terminal-io";

/** A key, by its name, for a player who has no keyboard. */
export interface Button {
  readonly key: string;
  readonly label: string;
  /** In small print: what it does, if its label is only a sign. */
  readonly note: string;
  /** 0 is the way back, at the bar's start. The others are counted from its end. */
  readonly place: number;
  /** Whether its key is down for as long as a finger is. */
  readonly holds?: boolean | undefined;
}

/** Cells that can be pressed, and their name for a screen reader. */
export interface Control extends Rect {
  readonly label: string;
  /** Whether it is pressed again at each cell of a drag, as a slider is. */
  readonly slides?: boolean | undefined;
  /** Whether it is told of a mouse that passes over it, or of a finger that drags. */
  readonly hovers?: boolean | undefined;
  /** Whether it selects a text field, and so brings up a phone's keyboard. */
  readonly types?: boolean | undefined;
}

/** Each as 0xRRGGBB. */
export interface Colors {
  readonly background: number;
  readonly text: number;
  readonly accent: number;
}

/** Something that the player has done. */
export type ScreenEvent =
  | KeyEvent
  | TerminalMouseEvent
  /** One of the last frame's, pressed by its name and not at a cell. */
  | { readonly type: "press"; readonly target: Control | Button }
  | { readonly type: "paste"; readonly text: string }
  /** The whole new text of the field, from a screen that edits text by itself. */
  | { readonly type: "edit"; readonly text: string }
  | { readonly type: "focus"; readonly focused: boolean };

/** The text field that typing goes into. */
export interface Field {
  readonly label: string;
  readonly text: string;
  readonly caret: Point;
}

export interface ScreenListener {
  onEvents(events: readonly ScreenEvent[]): void;
  /** It has a new size, is back from the background, or has learnt what it can do. */
  onChange(cause: "resize" | "resume" | "abilities"): void;
  /** A frame can be shown again. */
  onReady(): void;
}

/** A terminal, a page's canvas, or a test's lines. */
export interface Screen {
  /** Why nothing can be shown here, if nothing can. */
  readonly whyUnusable?: string | undefined;
  readonly size: Size;
  readonly hasKeyReleases: boolean;
  readonly hasMouse: boolean;
  /** Whether it is being played by touch. */
  readonly isTouched: boolean;
  /** The fewest cells that can be pressed with ease: one, or by touch 44 pixels each way. */
  readonly targetSize: Size;
  /** Whether lines and blocks take two cells. */
  readonly drawsAmbiguousWide: boolean;
  /** Whether a frame would be shown now, and not queue behind others. */
  readonly isReady: boolean;
  open(listener: ScreenListener): void;
  /** Gives it back as it was. */
  close(): Promise<void>;
  /** Says how cells are to look from now on, and forgets those that are shown. */
  restyle(look: OutputOptions & { readonly palette: Colors }): void;
  /** Shows a frame, and on a touch screen its buttons. The caller draws the next one in the same cells. */
  show(
    cells: CellBuffer,
    field?: Field,
    controls?: readonly Control[],
    buttons?: readonly Button[],
  ): void;
  trackMouse(tracking: MouseTracking): void;
  /** Shrinks the cells until a game has the window that it needs. Only a page can. */
  readonly makeRoom?: ((window: Size) => void) | undefined;
  /** Goes to the background. Only where there is job control. */
  readonly suspend?: (() => void) | undefined;
}
