// The richest look and the barest, for drawing a game where there is no screen.
import type { Look } from "./look.ts";

export const NAMES = ["Player 1", "Player 2"] as const;

export const RICH: Look = {
  palette: {
    background: 0x000000,
    text: 0xc0c0c0,
    muted: 0x808080,
    border: 0x606060,
    accent: 0xffff00,
    good: 0x00ff00,
    bad: 0xff0000,
    team1: 0x00ffff,
    team2: 0xff00ff,
  },
  colorDepth: 24,
  ascii: false,
  pixels: true,
  pixelMode: "sextant",
  reducedMotion: false,
};

export const BARE: Look = {
  ...RICH,
  colorDepth: 1,
  ascii: true,
  pixels: false,
  pixelMode: "ascii",
  reducedMotion: true,
};
