import type { Color } from "@ballpark/ascii-renderer";
import type { Colors } from "@ballpark/plugin";

/** Every look paints its own background, so it reads the same on a light or a dark terminal. */
export interface Palette extends Colors {
  readonly singularity: Color;
  /** The pitch's two shades, and the lines on it. */
  readonly grass: Color;
  readonly mown: Color;
  readonly chalk: Color;
}

export type Tone = keyof Palette;

export const PALETTES: Readonly<Record<"dark" | "light" | "high-contrast", Palette>> = {
  dark: {
    background: 0x0d1117,
    text: 0xe9edf2,
    muted: 0x97a3b3,
    border: 0x4f5d73,
    accent: 0xffd24a,
    good: 0x5fe08a,
    bad: 0xff6b6b,
    team1: 0x4fd6ff,
    team2: 0xff7ad0,
    singularity: 0xc58bff,
    grass: 0x135c2c,
    mown: 0x176a33,
    chalk: 0x74c08a,
  },
  light: {
    background: 0xfbfaf5,
    text: 0x1b2027,
    muted: 0x59616c,
    border: 0x838b94,
    accent: 0x9c4a00,
    good: 0x0b7030,
    bad: 0xc01c28,
    team1: 0x0b4fc4,
    team2: 0xb01878,
    singularity: 0x8a2bc2,
    grass: 0x1c7038,
    mown: 0x217d40,
    chalk: 0x9adcac,
  },
  "high-contrast": {
    background: 0x000000,
    text: 0xffffff,
    muted: 0xe4e4e4,
    border: 0xffffff,
    accent: 0xffff00,
    good: 0x00ff00,
    bad: 0xff7070,
    team1: 0x00ffff,
    team2: 0xff87ff,
    singularity: 0xff87ff,
    grass: 0x000000,
    mown: 0x1c1c1c,
    chalk: 0xffffff,
  },
};

/** The nearest of 256 colours to both shades of grass is the same one, so these stand in. */
export const GREENS_OF_256: Pick<Palette, "grass" | "mown"> = { grass: 0x005f00, mown: 0x008700 };

export function teamTone(seat: 1 | 2): Tone {
  return seat === 1 ? "team1" : "team2";
}

/** A colour as Ink and CSS take it. */
export function hexOf(color: Color): string {
  return `#${color.toString(16).padStart(6, "0")}`;
}
