import { NET_LIMITS } from "./messages.ts";
import { isSameSecret } from "./secrets.ts";

/** Throws unless a host can have this code. */
export function checkCode(code: string, kind: "join" | "watch"): void {
  if (!tidyCode(code)) throw new RangeError(`A ${kind} code needs at least one letter or digit`);
  if (code.length > NET_LIMITS.codeLength)
    throw new RangeError(`A ${kind} code has at most ${NET_LIMITS.codeLength} characters`);
}

/** Whether a host takes two codes for the same: case, spaces and dashes make no difference. */
export function isSameCode(a: string, b: string): boolean {
  return isSameSecret(tidyCode(a), tidyCode(b));
}

export function tidyCode(code: string): string {
  return code
    .normalize("NFKC")
    .toLowerCase()
    .replace(/[\s\p{Pd}]/gu, "");
}
