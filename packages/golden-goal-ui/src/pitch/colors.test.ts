import { CellBuffer, toAnsi } from "@ballpark/ascii-renderer";
import { PALETTES } from "@ballpark/play";
import { describe, expect, it } from "vitest";
import { ON_GRASS } from "./pitch-scene.ts";

const INKS = ["text", "muted", "accent", "good", "bad", "team1", "team2", "singularity"] as const;

// The contrast ratio of WCAG 2.
function contrast(a: number, b: number) {
  const luminance = (color: number) =>
    [0.2126, 0.7152, 0.0722].reduce((sum, share, i) => {
      const value = ((color >> (16 - 8 * i)) & 255) / 255;
      return sum + share * (value <= 0.04045 ? value / 12.92 : ((value + 0.055) / 1.055) ** 2.4);
    }, 0.05);
  return Math.max(luminance(a), luminance(b)) / Math.min(luminance(a), luminance(b));
}

function codeOf(fg: number, colorDepth: 4 | 8) {
  const cells = new CellBuffer(1, 1);
  cells.text(0, 0, "x", { fg });
  return toAnsi(cells, { colorDepth });
}

describe.each(Object.entries(PALETTES))("the %s look", (name, palette) => {
  it.each(INKS)("sets %s apart from the background", (ink) => {
    expect(contrast(palette[ink], palette.background)).toBeGreaterThan(
      name === "high-contrast" ? 7 : 4.5,
    );
  });

  it.each([4, 8] as const)("keeps inks, background and teams distinct in %i bits", (depth) => {
    for (const ink of [...INKS, "border"] as const) {
      expect(codeOf(palette[ink], depth), ink).not.toBe(codeOf(palette.background, depth));
    }
    expect(codeOf(palette.team1, depth)).not.toBe(codeOf(palette.team2, depth));
  });

  it("has grass that labels can be read on", () => {
    for (const ink of [ON_GRASS.white, ON_GRASS.gold])
      expect(contrast(ink, palette.mown)).toBeGreaterThan(3.5);
  });
});
