import { blocksShown, type Environment } from "./pixel-mode.ts";

/** What a terminal can show. */
export interface Capabilities {
  /** Bits of colour: 1 for none, 4 for 16 colours, 8 for 256, or 24. */
  readonly colorDepth: 1 | 4 | 8 | 24;
  readonly unicode: boolean;
  /** Whether it says that its background is light. Few terminals say either way. */
  readonly lightBackground: boolean;
  /** The finest solid pixels that it is likely to show. `detectCapabilities` always gives it. */
  readonly pixelMode?: "ascii" | "half" | "quadrant" | "sextant";
  /** Whether the device asks for less motion. A browser can, and a terminal cannot. */
  readonly reducedMotion?: boolean;
}

/** Reads a terminal's capabilities from its environment and `process.platform`. */
export function detectCapabilities(env: Environment, platform: string): Capabilities {
  const locale = env.LC_ALL || env.LC_CTYPE || env.LANG;
  // Windows has no locale variables, and its console takes Unicode whatever the code page.
  const unicode = locale ? isUtf8(locale) : platform === "win32";
  return {
    colorDepth: colorDepth(env, platform),
    unicode,
    lightBackground: /;(7|15)$/.test(env.COLORFGBG ?? ""),
    pixelMode: unicode ? blocksShown(env, platform) : "ascii",
  };
}

// A locale that names no encoding has UTF-8, unless it is from before that became the rule. Those are
// the ones in these languages, less a few later countries. The list is closed: see glibc's SUPPORTED.
const OLD_LANGUAGES = `aa af an ar ast be bg br bs ca cs cy da de el en es et eu fi fo fr ga gd gl gv he
  hr hsb hu id is it ja ka kk kl ko ku kw lg lt lv mg mi mk ms mt nb nl nn oc om pl pt ro ru sk sl so
  sq st sv tg th tl tr uk uz wa xh yi zh zu`;
const LATER_COUNTRIES = /^(?!mk|he).._(AG|AW|CU|ER|ET|IL|IN|MK|NG|SS|ZM)$/;

function isUtf8(locale: string): boolean {
  if (/utf-?8/i.test(locale)) return true;
  const [, language = "", modifier] = /^([a-z]{2,3})(?:_[A-Z]{2})?(@\w+)?$/.exec(locale) ?? [];
  if (modifier) return modifier !== "@euro";
  if (!language) return false;
  return !OLD_LANGUAGES.split(/\s+/).includes(language) || LATER_COUNTRIES.test(locale);
}

function colorDepth(env: Environment, platform: string): Capabilities["colorDepth"] {
  const term = env.TERM ?? "";
  if (env.NO_COLOR || /^(dumb|vt\d+)$|-m(ono)?$/.test(term)) return 1;
  // GNU screen passes on the outer terminal's COLORTERM, but not its 24-bit colours.
  if (env.STY && hasTrueColor(env)) return 8;
  if (hasTrueColor(env) || platform === "win32") return 24;
  return /256|alacritty|foot|wezterm/.test(term) ? 8 : 4;
}

function hasTrueColor({ COLORTERM = "", TERM = "" }: Environment): boolean {
  return /^(truecolor|24bit)$/.test(COLORTERM) || /kitty|ghostty|-direct$/.test(TERM);
}
