import type { Terminal } from "@xterm/headless";

/**
 * Teaches the emulator to negotiate the kitty keyboard protocol. As in kitty, each screen has its
 * own stack of flags. Returns a function that gives the flags left on either.
 */
export function speakKitty(terminal: Terminal, answer: (text: string) => void): () => number {
  const stacks: Record<"normal" | "alternate", number[]> = { normal: [], alternate: [] };
  const on = (prefix: string, handle: (stack: number[], value: number) => unknown): void => {
    terminal.parser.registerCsiHandler({ prefix, final: "u" }, ([value]) => {
      handle(stacks[terminal.buffer.active.type], Number(value ?? 0));
      return true;
    });
  };
  on("?", (stack) => answer(`\x1b[?${stack.at(-1) ?? 0}u`));
  on(">", (stack, flags) => stack.push(flags));
  on("<", (stack, count) => stack.splice(-(count || 1)));
  return () => (stacks.normal.at(-1) ?? 0) | (stacks.alternate.at(-1) ?? 0);
}
