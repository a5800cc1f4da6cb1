import { BORDERS, type ColorDepth } from "@ballpark/ascii-renderer";
import { detectCapabilities } from "@ballpark/terminal-io";
import type { Settings } from "../settings.ts";
import { GREENS_OF_256, PALETTES, type Palette } from "./palettes.ts";

const UNICODE = {
  border: BORDERS.round as string,
  /** Where a rule across meets the left and the right border. */
  tees: "├┤",
  up: "↑",
  down: "↓",
  left: "←",
  right: "→",
  forward: "►",
  backward: "◄",
  ball: "●",
  ellipsis: "…",
  full: "█",
  empty: "░",
};

const ASCII: typeof UNICODE = {
  border: BORDERS.ascii,
  tees: "++",
  up: "Up",
  down: "Down",
  left: "Left",
  right: "Right",
  forward: ">",
  backward: "<",
  ball: "O",
  ellipsis: "...",
  full: "#",
  empty: "-",
};

/** The settings and the terminal's abilities, resolved into what to draw with. */
export interface Look {
  readonly palette: Palette;
  readonly symbols: typeof UNICODE;
  readonly colorDepth: ColorDepth;
  readonly ascii: boolean;
  /** Whether pictures can be made of shaded half blocks, which takes Unicode and 256 colours. */
  readonly pixels: boolean;
  readonly reducedMotion: boolean;
}

export function lookFor(
  settings: Pick<Settings, "look" | "ascii" | "reducedMotion">,
  { colorDepth, unicode, lightBackground } = detectCapabilities(process.env, process.platform),
): Look {
  const ascii = settings.ascii || !unicode;
  const automatic = lightBackground ? "light" : "dark";
  const palette = PALETTES[settings.look === "auto" ? automatic : settings.look];
  return {
    palette: colorDepth === 8 && palette.grass !== 0 ? { ...palette, ...GREENS_OF_256 } : palette,
    symbols: ascii ? ASCII : UNICODE,
    colorDepth,
    ascii,
    pixels: !ascii && colorDepth >= 8,
    reducedMotion: settings.reducedMotion,
  };
}
