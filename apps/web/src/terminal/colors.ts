import type { Colors } from "@ballpark/play/platform/tty.ts";
import type { Terminal } from "@xterm/xterm";

const css = (rgb: number): string => `#${rgb.toString(16).padStart(6, "0")}`;

/** Colours the margins, the buttons and the caret. */
export function showColors(terminal: Terminal, colors: Colors): void {
  const [background, text] = [css(colors.background), css(colors.text)];
  terminal.options.theme = { background, foreground: text, cursor: text };
  const { style } = document.documentElement;
  style.setProperty("--paper", background);
  style.setProperty("--ink", text);
  style.setProperty("--accent", css(colors.accent));
}
