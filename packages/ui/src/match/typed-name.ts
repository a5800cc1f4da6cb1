// Picking an input by typing its name.
import type { KeyEvent } from "@ballpark/terminal-io";

/** The input of this name in any case, or else the first whose name starts so. */
export function inputNamed(text: string, inputs: readonly string[]): string | undefined {
  const starting = inputs.filter((input) => input.toLowerCase().startsWith(text.toLowerCase()));
  const whole = starting.filter(({ length }) => length === text.length);
  return whole.includes(text) ? text : (whole[0] ?? starting[0]);
}

interface Names {
  readonly all: readonly string[];
  readonly ofTargets: readonly string[];
}

/**
 * What is typed after a key, or `undefined` if the key is not for typing. A key that has a `job` keeps
 * it, unless it goes on with a name or starts one as a capital. Help, pause and leave also give way
 * to a target's name, and act when they are pressed again.
 */
export function typedAfter(
  typed: string,
  { name, text }: KeyEvent,
  job: "hold" | "input" | undefined,
  { all, ofTargets }: Names,
): string | undefined {
  if (typed && name === "backspace") return [...typed].slice(0, -1).join("");
  if (typed && name === "escape") return "";
  if (!text) return undefined;
  if (typed && inputNamed(typed + text, all)) return typed + text;
  // A slip is kept, or Enter would play the name that came before it.
  if (!inputNamed(text, all)) return typed && !job ? typed + text : undefined;
  if (!job || text !== text.toLowerCase()) return text;
  return job === "hold" && typed !== text && inputNamed(text, ofTargets) ? text : undefined;
}
