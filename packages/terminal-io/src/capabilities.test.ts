import { expect, test } from "vitest";
import { detectCapabilities } from "./capabilities.ts";

test.each([
  [{}, "linux", 4],
  [{ TERM: "linux" }, "linux", 4],
  [{ TERM: "xterm-256color" }, "darwin", 8],
  [{ TERM: "tmux-256color" }, "linux", 8],
  [{ TERM: "xterm-256color", COLORTERM: "truecolor" }, "linux", 24],
  [{ TERM: "xterm-kitty" }, "linux", 24],
  [{ TERM: "xterm-direct" }, "linux", 24],
  [{}, "win32", 24],
  [{ TERM: "dumb" }, "linux", 1],
  [{ TERM: "vt100" }, "linux", 1],
  [{ TERM: "xterm-mono" }, "linux", 1],
  [{ NO_COLOR: "1", COLORTERM: "truecolor" }, "win32", 1],
  [{ NO_COLOR: "", TERM: "xterm-256color" }, "linux", 8],
])("%j on %s has %i bits of colour", (env, platform, depth) => {
  expect(detectCapabilities(env, platform).colorDepth).toBe(depth);
});

test.each([
  [{ LANG: "en_GB.UTF-8" }, "linux", true],
  [{ LANG: "C.utf8" }, "linux", true],
  [{ LANG: "de_DE.ISO-8859-1" }, "linux", false],
  [{ LC_ALL: "C", LC_CTYPE: "UTF-8", LANG: "C.UTF-8" }, "linux", false],
  [{ LC_ALL: "", LC_CTYPE: "UTF-8", LANG: "C" }, "darwin", true],
  [{}, "linux", false],
  [{}, "win32", true],
])("%j on %s has Unicode: %s", (env, platform, unicode) => {
  expect(detectCapabilities(env, platform).unicode).toBe(unicode);
});

test.each([
  ["0;15", true],
  ["0;default;7", true],
  ["15;0", false],
  [undefined, false],
])("COLORFGBG=%s is a light background: %s", (COLORFGBG, light) => {
  expect(detectCapabilities({ COLORFGBG }, "linux").lightBackground).toBe(light);
});

test("GNU screen has 256 colours, whatever the terminal around it has", () => {
  const env = { TERM: "screen", COLORTERM: "truecolor", STY: "1.pts-0.host" };
  expect(detectCapabilities(env, "linux").colorDepth).toBe(8);
});
