import { Terminal } from "@xterm/xterm";
import { drawByGraphicsCard } from "./graphics-card.ts";
import { rendererWidths } from "./widths.ts";

const FONTS = 'Menlo, "Cascadia Mono", Consolas, "DejaVu Sans Mono", "Roboto Mono", monospace';
/** Every flag of the kitty keyboard protocol, as that is how keyboard.ts writes keys. */
const KEYBOARD_FLAGS = "\x1b[?31u";

/** xterm.js in an element, which leaves key events alone. */
export async function openEmulator(element: HTMLElement): Promise<Terminal> {
  const terminal = new Terminal({
    allowProposedApi: true,
    fontFamily: FONTS,
    scrollback: 0,
    cursorStyle: "bar",
    cursorInactiveStyle: "bar",
    theme: { background: "#0d1117" },
  });
  const widths = rendererWidths();
  terminal.unicode.register(widths);
  terminal.unicode.activeVersion = widths.version;
  terminal.parser.registerCsiHandler({ prefix: "?", final: "u" }, () => {
    terminal.input(KEYBOARD_FLAGS, false);
    return true;
  });
  // Key 229 is a phone's keyboard or an input method, whose text only xterm.js can follow.
  terminal.attachCustomKeyEventHandler(({ keyCode }) => keyCode === 229);
  terminal.open(element);
  await drawByGraphicsCard(terminal);
  return terminal;
}
