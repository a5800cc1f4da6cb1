/** What a terminal can show. */
export interface Capabilities {
  /** Bits of colour: 1 for none, 4 for 16 colours, 8 for 256, or 24. */
  readonly colorDepth: 1 | 4 | 8 | 24;
  readonly unicode: boolean;
  /** Whether it says that its background is light. Few terminals say either way. */
  readonly lightBackground: boolean;
}

type Environment = Readonly<Record<string, string | undefined>>;

/** Reads a terminal's capabilities from its environment and `process.platform`. */
export function detectCapabilities(env: Environment, platform: string): Capabilities {
  const locale = env.LC_ALL || env.LC_CTYPE || env.LANG;
  return {
    colorDepth: colorDepth(env, platform),
    // Windows has no locale variables, and its console takes Unicode whatever the code page.
    unicode: locale ? /utf-?8/i.test(locale) : platform === "win32",
    lightBackground: /;(7|15)$/.test(env.COLORFGBG ?? ""),
  };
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
