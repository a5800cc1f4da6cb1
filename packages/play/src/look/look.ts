import { BORDERS, type PixelMode } from "@ballpark/ascii-renderer";
import type { Look as PluginLook } from "@ballpark/plugin";
import type { Capabilities } from "@ballpark/terminal-io";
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

/** What a plug-in is told of the look, and what Ballpark's own screens draw with besides. */
export interface Look extends PluginLook {
  readonly palette: Palette;
  readonly symbols: typeof UNICODE;
  /** In a page, a picture is scaled and turned to the window where a terminal would fit the game to it. */
  readonly isPage?: boolean;
}

/** The settings that say how things look. */
export interface LookSettings {
  readonly look: "auto" | keyof typeof PALETTES;
  readonly ascii: boolean;
  readonly pixels?: "auto" | Exclude<PixelMode, "ascii">;
  readonly reducedMotion: boolean;
}

export function lookFor(
  settings: LookSettings,
  { colorDepth, unicode, lightBackground, pixelMode = "half", reducedMotion = false }: Capabilities,
): Look {
  const ascii = settings.ascii || !unicode;
  const automatic = lightBackground ? "light" : "dark";
  const palette = PALETTES[settings.look === "auto" ? automatic : settings.look];
  const { pixels = "auto" } = settings;
  const chosenMode = pixels === "auto" ? pixelMode : pixels;
  return {
    palette: colorDepth === 8 && palette.grass !== 0 ? { ...palette, ...GREENS_OF_256 } : palette,
    symbols: ascii ? ASCII : UNICODE,
    colorDepth,
    ascii,
    pixels: !ascii && colorDepth >= 8,
    pixelMode: ascii ? "ascii" : chosenMode,
    reducedMotion: settings.reducedMotion || reducedMotion,
  };
}

/** A plug-in's look, with what only Ballpark's own games draw with added if it is not there. */
export function fullLook(look: PluginLook): Look {
  if ("symbols" in look) return look as Look;
  return {
    ...look,
    palette: { ...PALETTES.dark, ...look.palette },
    symbols: look.ascii ? ASCII : UNICODE,
  };
}

/** A key as it is written on screen. */
export function keyLabel(key: string, { symbols }: Look): string {
  if (key === "up" || key === "down" || key === "left" || key === "right") return symbols[key];
  return [...key].length > 1 ? key.charAt(0).toUpperCase() + key.slice(1) : key;
}
