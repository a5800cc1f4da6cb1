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
