import { expect, it } from "vitest";
import { lookFor } from "./look.ts";

it.each([
  [{}, {}, "half"],
  [{ pixels: "auto" }, { pixelMode: "sextant" }, "sextant"],
  [{ pixels: "half" }, { pixelMode: "sextant" }, "half"],
  [{ pixels: "braille" }, { pixelMode: "half" }, "braille"],
  [{ pixels: "sextant", ascii: true }, { pixelMode: "sextant" }, "ascii"],
  [{ pixels: "sextant" }, { unicode: false }, "ascii"],
] as const)("the settings %j on a terminal with %j give pixels in %s", (settings, shown, mode) => {
  const look = lookFor(
    { look: "dark", ascii: false, reducedMotion: false, ...settings },
    { colorDepth: 24, unicode: true, lightBackground: false, ...shown },
  );
  expect(look.pixelMode).toBe(mode);
});
