// Readers of what is typed after a flag or into a field. Each throws a `UsageError` that says what to give.

import { UsageError } from "@ballpark/platform";
import type { OptionValue } from "@ballpark/plugin";
import { listOf } from "../format.ts";

export type Parser<T> = (text: string) => T;

/** Digits, which may be grouped in thousands: `1,000,000` or `1_000_000`. */
export function wholeNumber(min: number, max: number): Parser<number> {
  return (text) => {
    const isWhole = /^-?(\d+|[1-9]\d{0,2}([,_]\d{3})+)$/.test(text.trim());
    const value = isWhole ? Number(text.replace(/[,_]/g, "")) : Number.NaN;
    if (value >= min && value <= max) return value;
    throw new UsageError(`Give a whole number from ${min} to ${max}.`);
  };
}

export function seconds(max: number): Parser<number> {
  return (text) => {
    const value = /^\s*(\d+\.?\d*|\.\d+)s?\s*$/i.test(text) ? Number.parseFloat(text) : Number.NaN;
    if (value <= max) return value;
    throw new UsageError(`Give seconds from 0 to ${max}, such as 0.5.`);
  };
}

// A bare number after hours is refused, since `1h30` would be read as thirty seconds more.
const DURATION =
  /^(?:([\d.]+) *h(?:ours?)?(?! *[\d.]+$) *)?(?:([\d.]+) *m(?:ins?|inutes?)? *)?(?:([\d.]+) *(?:s(?:ecs?|econds?)?)?)?$/;

/** `90`, `90s`, `2m`, `2 minutes`, `1.5m`, `1m30s` or `1:30`, as whole seconds. */
export function duration(max: number): Parser<number> {
  return (text) => {
    const spelled = text
      .trim()
      .toLowerCase()
      .replace(/^(\d+):([0-5]\d)$/, "$1m$2");
    const [, hours = 0, minutes = 0, rest = 0] = DURATION.exec(spelled) ?? [];
    const value = Math.round(Number(hours) * 3600 + Number(minutes) * 60 + Number(rest));
    if (value >= 1 && value <= max) return value;
    throw new UsageError(`Give a length from 1s to ${max / 3600}h, such as 90s or 2m.`);
  };
}

export function oneOf<const T extends OptionValue>(choices: readonly T[]): Parser<T> {
  return (text) => {
    const typed = text.trim().toLowerCase();
    const choice =
      choices.find((each) => each === text) ??
      choices.find((each) => String(each).toLowerCase() === typed);
    if (choice !== undefined) return choice;
    throw new UsageError(`Choose ${listOf(choices.map(String))}.`);
  };
}

export function shortText(text: string): string {
  if (text.length <= 200) return text;
  throw new UsageError("Give at most 200 characters.");
}

/** The host shows it in a line to type, so it holds nothing that a shell would act on. */
export function joinCode(text: string): string {
  if (/^[\p{L}\p{N}\p{Pd}_. ]{1,64}$/u.test(text) && /[\p{L}\p{N}]/u.test(text)) return text;
  throw new UsageError("Give up to 64 letters, digits and dashes.");
}

/** Whether a game or a bot is named by the path of its module. */
export function isModulePath(text: string): boolean {
  return /[/\\]|^\.\.?$|\.[cm]?[jt]s$/i.test(text);
}
