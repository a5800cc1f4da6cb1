import type { Size } from "@ballpark/plugin";
import type { OwnKeys } from "@ballpark/terminal-io";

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

/** In place of a key, it asks for a way to type text. */
export const TYPING = "typing";

/** A key, by its name, for a player who has no keyboard. */
export interface Button {
  readonly key: string;
  readonly label: string;
  /** In small print: the key as the screen calls it, or what an arrow does. */
  readonly note: string;
}

export interface Colors {
  readonly background: number;
  readonly text: number;
  readonly accent: number;
}

/** A terminal as a device: bytes in, text out, and a size. */
export interface Tty {
  /** Why no screen can be shown here, if none can. */
  readonly whyNoScreen?: string | undefined;
  /** Whether only plain key presses get through: no releases, mouse, focus or marked pastes. */
  readonly isKeysOnly?: boolean | undefined;
  /** The sequences that this terminal is known to have for its keys. */
  ownKeys?(): OwnKeys;
  readonly size: Size;
  /** Whether all that was written has gone out. */
  readonly isDrained: boolean;
  open(listener: TtyListener): void;
  write(text: string): void;
  /** Raw, it passes on each key at once, and writing to it never blocks. */
  setRaw(isRaw: boolean): void;
  /** Gives what lies around the cells the colours of the look, as 0xRRGGBB. */
  showColors?(colors: Colors): void;
  /** Whether it is being played by touch. */
  readonly isTouched?: boolean;
  /** Shows these in place of the last, if it is a touch screen. */
  showButtons?(buttons: readonly Button[]): void;
  /** Goes to the background, and calls `onContinue` on coming back. Only where there is job control. */
  readonly suspend?: (() => void) | undefined;
}
