import { type LookSettings, lookFor } from "@ballpark/play";

export function testLook(settings: Partial<LookSettings> = {}, colorDepth: 1 | 4 | 8 | 24 = 24) {
  return lookFor(
    { look: "dark", ascii: false, reducedMotion: false, ...settings },
    { colorDepth, unicode: true, lightBackground: false },
  );
}
