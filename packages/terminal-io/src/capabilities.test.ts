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
  ...["en_IN", "hi_IN", "vi_VN", "en_IL", "sr_RS@latin", "eo"].map(
    (LANG) => [{ LANG }, "linux", true] as const,
  ),
  ...["en_US", "he_IL", "de_DE@euro", "hi_IN.ISCII", "POSIX"].map(
    (LANG) => [{ LANG }, "linux", false] as const,
  ),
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

const XTERM = { TERM: "xterm-256color" };

test.each([
  [{ TERM: "xterm-kitty", SSH_CONNECTION: "a" }, "linux", "sextant"],
  [{ TERM: "xterm-ghostty" }, "darwin", "sextant"],
  [{ TERM: "foot-extra" }, "linux", "sextant"],
  [{ ...XTERM, TERM_PROGRAM: "WezTerm" }, "win32", "sextant"],
  [{ ...XTERM, VTE_VERSION: "7600" }, "linux", "sextant"],
  [{ ...XTERM, VTE_VERSION: "5202" }, "linux", "quadrant"],
  [{ ...XTERM, VTE_VERSION: "7600", TERM_PROGRAM: "vscode" }, "linux", "quadrant"],
  [{ ...XTERM, VTE_VERSION: "7600", XTERM_VERSION: "XTerm(390)" }, "linux", "quadrant"],
  [{ ...XTERM, SSH_CONNECTION: "a" }, "linux", "quadrant"],
  [{ TERM: "alacritty" }, "linux", "quadrant"],
  [{ TERM: "xterm-kitty", TMUX: "a" }, "linux", "quadrant"],
  [{ ...XTERM, VTE_VERSION: "7600", STY: "a" }, "linux", "quadrant"],
  [{ TERM: "tmux-256color", TERM_PROGRAM: "WezTerm" }, "linux", "quadrant"],
  [{ TERM: "tmux-256color", XDG_SESSION_TYPE: "tty", SSH_CONNECTION: "a" }, "linux", "quadrant"],
  [{ TERM: "tmux-256color", XDG_SESSION_TYPE: "tty" }, "linux", "half"],
  [{ TERM: "screen.linux" }, "linux", "half"],
  [{ TERM: "linux" }, "linux", "half"],
  [{ WT_SESSION: "a" }, "win32", "quadrant"],
  [{}, "win32", "half"],
  [{ TERM: "xterm-kitty", LC_ALL: "C" }, "linux", "ascii"],
])("%j on %s draws pixels as %s", (env, platform, mode) => {
  expect(detectCapabilities({ LANG: "C.UTF-8", ...env }, platform).pixelMode).toBe(mode);
});
