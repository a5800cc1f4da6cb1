import type { ConfigField } from "@ballpark/core";

/** What an option can be set to. */
export type OptionValue = string | number | boolean;

/** Something that players choose before a match: a switch, a choice, or a whole number in a range. */
export interface Option {
  /** A switch has `true` or `false`. */
  readonly default?: OptionValue | undefined;
  /** The values that it may have, or with `min` and `max`, those that the menu offers. */
  readonly choices?: readonly OptionValue[] | undefined;
  readonly min?: number | undefined;
  readonly max?: number | undefined;
  /** Its name in the menu; made from the option's own by default. */
  readonly label?: string | undefined;
  /** One line about it, for the menu and `--help`. */
  readonly about?: string | undefined;
  /** Reads what is typed after its flag. It throws a `RangeError` that says what to give instead. */
  readonly parse?: (text: string) => OptionValue;
}

/** What an option has when nothing is chosen: its `default`, or else its first or lowest value. */
export function defaultOf(option: Option): OptionValue {
  return option.default ?? option.choices?.[0] ?? option.min ?? false;
}

export function fieldOf(option: Option): ConfigField<OptionValue> {
  const fallback = defaultOf(option);
  const { min, max, choices = [false, true] } = option;
  if (min === undefined || max === undefined) {
    const accepts = (value: unknown): boolean => choices.includes(value as OptionValue);
    return { fallback, expected: `one of ${choices.join(", ")}`, accepts };
  }
  const accepts = (value: unknown): boolean =>
    Number.isInteger(value) && (value as number) >= min && (value as number) <= max;
  return { fallback, expected: `a whole number from ${min} to ${max}`, accepts };
}
