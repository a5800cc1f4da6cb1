// Which block characters a terminal shows. It cannot be asked: a missing one takes a cell like any other.

export type Environment = Readonly<Record<string, string | undefined>>;

/** Consoles whose fonts have a few hundred characters, with half blocks and seldom quadrants. */
const CONSOLE = /^(screen\.)?(linux|cons\d|wsvt|vt\d|sun|dumb)/;
/** Terminals that draw sextants themselves, whatever the font. `TERM` also crosses ssh. */
const DRAWS_SEXTANTS = /^(xterm-kitty|xterm-ghostty|foot|wezterm)/;
/** The library behind GNOME Terminal and others draws them by its version 0.62. */
const VTE_WITH_SEXTANTS = 6200;

/** For a terminal that has Unicode. Most fonts have quadrants, and few have sextants. */
export function blocksShown(env: Environment, platform: string): "half" | "quadrant" | "sextant" {
  const term = env.TERM ?? "";
  if (CONSOLE.test(term)) return "half";
  // A multiplexer's variables tell of the terminal that started it, which may not be the one attached.
  if (env.TMUX || env.STY || env.ZELLIJ || /^(screen|tmux)/.test(term))
    return isAtConsole(env) ? "half" : "quadrant";
  if (DRAWS_SEXTANTS.test(term) || env.TERM_PROGRAM === "WezTerm" || isRecentVte(env))
    return "sextant";
  // The old Windows console names itself in no variable, and its fonts have only half blocks.
  return platform === "win32" && !(env.WT_SESSION || env.TERM_PROGRAM || term)
    ? "half"
    : "quadrant";
}

function isAtConsole(env: Environment): boolean {
  const isElsewhere = env.SSH_CONNECTION || env.DISPLAY || env.WAYLAND_DISPLAY;
  return env.XDG_SESSION_TYPE === "tty" && !isElsewhere;
}

/** Another terminal that was started from VTE inherits its variable. */
function isRecentVte(env: Environment): boolean {
  const isOther =
    env.XTERM_VERSION ||
    env.KONSOLE_VERSION ||
    env.ALACRITTY_WINDOW_ID ||
    env.TERMINAL_EMULATOR ||
    (env.TERM_PROGRAM && env.TERM_PROGRAM !== "kgx") ||
    !/^(xterm|vte|gnome)/.test(env.TERM ?? "");
  return !isOther && Number(env.VTE_VERSION) >= VTE_WITH_SEXTANTS;
}
