import type { ConfigField } from "@ballpark/core";

/** What an option can be set to. */
export type OptionValue = string | number | boolean;

/** What has been chosen, by the options' names. */
export type Values = Readonly<Record<string, OptionValue | undefined>>;

/** A value that a menu offers, and its words there. `undefined` leaves the option unchosen. */
export type Offer = readonly [value: OptionValue | undefined, label: string];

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
  readonly parse?: ((text: string) => OptionValue) | undefined;
  /** What `--help` calls its value. */
  readonly takes?: string | undefined;
  /** Its line in `--help`, where that is not `about`. */
  readonly usage?: string | undefined;
  /** What the menu offers, where that is not just `choices`. */
  readonly offers?: readonly Offer[] | undefined;
  /** Its row, given what is chosen so far: `false` for none, or the words that differ. */
  readonly inMenu?:
    | ((values: Values) => false | Pick<Option, "label" | "about" | "offers">)
    | undefined;
  /** It is for a person at this keyboard, so not for a simulation or a network match. */
  readonly isLocal?: boolean | undefined;
  /** It helps the player, so a game with it on sets no record, and a network match refuses it. */
  readonly isCoaching?: boolean | undefined;
}

/** Options by their names, such as `boardSize`. */
export type Options = Readonly<Record<string, Option>>;

/** What an option has when nothing is chosen: its `default`, or else its first or lowest value. */
export function defaultOf(option: Option): OptionValue {
  return option.default ?? option.choices?.[0] ?? option.min ?? false;
}

/** These options' values alone, each as chosen or else its default. */
export function valuesOf(options: Options, chosen: Values): Record<string, OptionValue> {
  return Object.fromEntries(
    Object.entries(options).map(([name, option]) => [name, chosen[name] ?? defaultOf(option)]),
  );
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
