import type { Colors } from "@ballpark/platform/tty.ts";
import { hexOf } from "@ballpark/play/look/palettes.ts";
import type { Terminal } from "@xterm/xterm";

/** Colours the margins, the buttons and the caret. */
export function showColors(terminal: Terminal, colors: Colors): void {
  const [background, text] = [hexOf(colors.background), hexOf(colors.text)];
  terminal.options.theme = { background, foreground: text, cursor: text };
  const { style } = document.documentElement;
  style.setProperty("--paper", background);
  style.setProperty("--ink", text);
  style.setProperty("--accent", hexOf(colors.accent));
}
