import { lookFor } from "../src/look/look.ts";
import type { Settings } from "../src/settings.ts";

export function testLook(settings: Partial<Settings> = {}, colorDepth: 1 | 4 | 8 | 24 = 24) {
  return lookFor(
    { look: "dark", ascii: false, reducedMotion: false, ...settings },
    { colorDepth, unicode: true, lightBackground: false },
  );
}
