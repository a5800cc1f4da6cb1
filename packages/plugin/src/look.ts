import type { Color, ColorDepth, PixelMode } from "@ballpark/ascii-renderer";

/** Colours that go together, in the look that the player has chosen. */
export interface Colors {
  readonly background: Color;
  readonly text: Color;
  readonly muted: Color;
  readonly border: Color;
  readonly accent: Color;
  readonly good: Color;
  readonly bad: Color;
  /** The two sides, as ink on the background. */
  readonly team1: Color;
  readonly team2: Color;
}

/** The player's settings and the terminal's abilities, resolved into what to draw with. */
export interface Look {
  readonly palette: Colors;
  readonly colorDepth: ColorDepth;
  /** Whether only ASCII can be shown. Other characters are then replaced. */
  readonly ascii: boolean;
  /** Whether pictures can be made of shaded half blocks, which takes Unicode and 256 colours. */
  readonly pixels: boolean;
  /** The finest pixels that can be shown. Pass the look to a `PixelSurface`, and it draws in them. */
  readonly pixelMode: PixelMode;
  readonly reducedMotion: boolean;
}
