// Options as data. One declaration gives a flag, its help, a row of a menu and the check of its value.
import type { Option, OptionValue } from "@ballpark/plugin";
import { defaultOf } from "@ballpark/plugin";
import type { Parser } from "./values.ts";
import { oneOf, wholeNumber } from "./values.ts";

/** What has been chosen, by the options' names. */
export type Values = Readonly<Record<string, OptionValue | undefined>>;

/** An option, with what Ballpark's own games and settings need beyond a plug-in's. */
export interface AppOption extends Option {
  /** What `--help` calls its value. An option with this and no other kind takes any text. */
  readonly takes?: string;
  /** It is text that is mostly digits, so a file may have it without quotes. */
  readonly isNumeral?: boolean;
  /** Its line in `--help`, where that is not `about`. */
  readonly usage?: string;
  /** Reads a value that is not simply one of `choices`. */
  readonly parse?: Parser<OptionValue>;
  /** What the menu offers, and in which words, where that is not just `choices`. */
  readonly offers?: readonly Offer[];
  /** Choices that are not offered where there is no mouse. */
  readonly needMouse?: readonly OptionValue[];
  /** Whether the menu has it, given what is chosen so far. */
  readonly isOffered?: (values: Values) => boolean;
  /** Its line in the menu, where that depends on what is chosen. */
  readonly explain?: (values: Values) => string;
  /** Its label and offers in the menu, where those depend on what is chosen. */
  readonly reword?: (values: Values) => Pick<AppOption, "label" | "offers">;
  /** It is for a person at this keyboard, so not for a simulation or a network match. */
  readonly isLocal?: boolean;
  /** The label that a replay gets when this is on. A network match refuses it as unfair. */
  readonly tag?: "coached";
}

export type AppOptions = Readonly<Record<string, AppOption>>;
export type Offer = readonly [value: OptionValue | undefined, label: string];

/** A range with more values than this is offered in a few steps. */
const MAX_OFFERS = 30;

export function isSwitch({ choices, min, parse, takes }: AppOption): boolean {
  return (
    (choices?.every((choice) => typeof choice === "boolean") ?? min === undefined) &&
    !parse &&
    !takes
  );
}

export function isFreeText({ choices, min, parse, takes }: AppOption): boolean {
  return takes !== undefined && !choices && min === undefined && !parse;
}

/** `shotClock` as `shot-clock`. */
export function flagNameOf(name: string): string {
  return name.replace(/[A-Z]/g, (capital) => `-${capital.toLowerCase()}`);
}

export function labelOf(name: string, { label }: AppOption): string {
  return label ?? name.charAt(0).toUpperCase() + flagNameOf(name).slice(1).replaceAll("-", " ");
}

/** Its line in `--help`. */
export function usageOf(option: AppOption): string {
  const { usage, about, min, max, choices } = option;
  if (usage !== undefined || isSwitch(option)) return usage ?? about ?? "";
  const values = min === undefined ? choices?.join(", ") : `${min} to ${max}`;
  return `${about ? `${about}: ` : ""}${values} (default: ${defaultOf(option)})`;
}

export function parserOf({ parse, min, max, choices }: AppOption): Parser<OptionValue> {
  if (parse) return parse;
  if (min !== undefined && max !== undefined) return wholeNumber(min, max);
  return choices ? oneOf(choices) : (text) => text;
}

/** What its row of a menu steps through. */
export function offersOf(option: AppOption): readonly Offer[] {
  if (option.offers) return option.offers;
  if (isSwitch(option))
    return [
      [false, "off"],
      [true, "on"],
    ];
  return (option.choices ?? stepsThrough(option)).map((value) => [value, String(value)]);
}

function stepsThrough(option: AppOption): number[] {
  const { min = 0, max = 0 } = option;
  const step = Math.max(1, 10 ** Math.ceil(Math.log10((max - min) / MAX_OFFERS)));
  const values = new Set([min, max, Number(defaultOf(option))]);
  for (let value = Math.ceil(min / step) * step; value < max; value += step) values.add(value);
  return [...values].sort((a, b) => a - b);
}

/** These options' values alone, each as chosen or else its default. */
export function valuesOf(options: AppOptions, chosen: Values): Record<string, OptionValue> {
  return Object.fromEntries(
    Object.entries(options).map(([name, option]) => [name, chosen[name] ?? defaultOf(option)]),
  );
}
