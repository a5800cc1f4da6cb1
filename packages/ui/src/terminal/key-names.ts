import type { TypedKey } from "@ballpark/terminal-io";

/**
 * The name that a key acts by: what it typed if that is bound, and otherwise its place on a US
 * keyboard. A character that such a keyboard has too stays itself, or AZERTY's A would be Q and leave.
 * The top row gives digits all the same.
 */
export function actingName({ name, base }: TypedKey, isBound: (name: string) => boolean): string {
  if (base === undefined || isBound(name)) return name;
  return /^[ -~]/.test(name) && !(/^\d$/.test(base) && /^[&"'(_]$/.test(name)) ? name : base;
}

/** Whether it is a letter of another script, whose place on the keyboard is not known. */
export function isUnplaced(name: string): boolean {
  return /^(?!\p{Script=Latin})[\p{L}\p{M}]/u.test(name);
}
