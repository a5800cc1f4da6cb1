import { Unicode11Addon } from "@xterm/addon-unicode11";
import { WebglAddon } from "@xterm/addon-webgl";
import { Terminal } from "@xterm/xterm";

const FONTS = 'Menlo, "Cascadia Mono", Consolas, "DejaVu Sans Mono", "Roboto Mono", monospace';
/** Every flag of the kitty keyboard protocol, as that is how keyboard.ts writes keys. */
const KEYBOARD_FLAGS = "\x1b[?31u";

/** xterm.js in an element, which leaves key events alone. */
export function openEmulator(element: HTMLElement): Terminal {
  const terminal = new Terminal({
    allowProposedApi: true,
    fontFamily: FONTS,
    scrollback: 0,
    cursorStyle: "bar",
    cursorInactiveStyle: "bar",
    theme: { background: "#0d1117" },
  });
  terminal.loadAddon(new Unicode11Addon());
  terminal.unicode.activeVersion = "11";
  terminal.parser.registerCsiHandler({ prefix: "?", final: "u" }, () => {
    terminal.input(KEYBOARD_FLAGS, false);
    return true;
  });
  // Key 229 is a phone's keyboard or an input method, whose text only xterm.js can follow.
  terminal.attachCustomKeyEventHandler(({ keyCode }) => keyCode === 229);
  terminal.open(element);
  if (hasGraphicsCard()) {
    const webgl = new WebglAddon();
    webgl.onContextLoss(() => webgl.dispose());
    terminal.loadAddon(webgl);
  }
  return terminal;
}

/** Without one, WebGL is slower than drawing with elements. */
function hasGraphicsCard(): boolean {
  const context = document
    .createElement("canvas")
    .getContext("webgl2", { failIfMajorPerformanceCaveat: true });
  const about = context?.getExtension("WEBGL_debug_renderer_info");
  const name = about ? context?.getParameter(about.UNMASKED_RENDERER_WEBGL) : "";
  context?.getExtension("WEBGL_lose_context")?.loseContext();
  return context !== null && !/swiftshader|llvmpipe|software/i.test(name);
}
