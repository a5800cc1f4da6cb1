// Parsers for the values of flags. Commander adds the flag's name to their messages.
import { InvalidArgumentError } from "commander";

export type Parser<T> = (text: string) => T;

export function wholeNumber(min: number, max: number): Parser<number> {
  return (text) => {
    const value = /^\s*\d+\s*$/.test(text) ? Number(text) : Number.NaN;
    if (value >= min && value <= max) return value;
    throw new InvalidArgumentError(`Give a whole number from ${min} to ${max}.`);
  };
}

export function seconds(max: number): Parser<number> {
  return (text) => {
    const value = /^\s*(\d+\.?\d*|\.\d+)s?\s*$/i.test(text) ? Number.parseFloat(text) : Number.NaN;
    if (value <= max) return value;
    throw new InvalidArgumentError(`Give seconds from 0 to ${max}, such as 0.5.`);
  };
}

/** `90`, `90s`, `2m`, `1.5m`, `1m30s` or `1:30`, as whole seconds. */
export function duration(max: number): Parser<number> {
  return (text) => {
    const spelled = text
      .toLowerCase()
      .replace(/\s/g, "")
      .replace(/^(\d+):([0-5]\d)$/, "$1m$2");
    const [, hours = 0, minutes = 0, rest = 0] =
      /^(?:([\d.]+)h)?(?:([\d.]+)m(?:in)?)?(?:([\d.]+)s?)?$/.exec(spelled) ?? [];
    const value = Math.round(Number(hours) * 3600 + Number(minutes) * 60 + Number(rest));
    if (value >= 1 && value <= max) return value;
    throw new InvalidArgumentError(`Give a length from 1s to ${max / 3600}h, such as 90s or 2m.`);
  };
}

export function oneOf<const T extends string>(choices: readonly T[]): Parser<T> {
  return (text) => {
    const choice = choices.find((candidate) => candidate === text.trim().toLowerCase());
    if (choice !== undefined) return choice;
    throw new InvalidArgumentError(`Choose ${listOf(choices)}.`);
  };
}

/** "a, b or c". */
export function listOf(items: readonly string[]): string {
  return items.length < 2 ? items.join("") : `${items.slice(0, -1).join(", ")} or ${items.at(-1)}`;
}
