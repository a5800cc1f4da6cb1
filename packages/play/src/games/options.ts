// Options as data. One declaration gives a flag, its help, a row of a menu and the check of its value.
import type { Offer, Option, OptionValue, Values } from "@ballpark/plugin";
import { defaultOf } from "@ballpark/plugin/host";
import type { Parser } from "./values.ts";
import { oneOf, wholeNumber } from "./values.ts";

export type { Values };

/** An option that is kept in the settings. With `takes` and no other kind, it is any text. */
export interface Preference extends Option {
  /** It is text that is mostly digits, so a file may have it without quotes. */
  readonly isNumeral?: boolean;
  /** Choices that are not offered where there is no mouse. */
  readonly needMouse?: readonly OptionValue[];
}

/** A range with more values than this is offered in a few steps. */
const MAX_OFFERS = 30;

export function isSwitch({ choices, min, parse, takes }: Option): boolean {
  return (
    (choices?.every((choice) => typeof choice === "boolean") ?? min === undefined) &&
    !parse &&
    !takes
  );
}

export function isFreeText({ choices, min, parse, takes }: Option): boolean {
  return takes !== undefined && !choices && min === undefined && !parse;
}

/** `shotClock` as `shot-clock`. */
export function flagNameOf(name: string): string {
  return name.replace(/[A-Z]/g, (capital) => `-${capital.toLowerCase()}`);
}

export function labelOf(name: string, { label }: Option): string {
  return label ?? name.charAt(0).toUpperCase() + flagNameOf(name).slice(1).replaceAll("-", " ");
}

/** Its line in `--help`. */
export function usageOf(option: Option): string {
  const { usage, about, min, max, choices } = option;
  if (usage !== undefined || isSwitch(option)) return usage ?? about ?? "";
  const values = min === undefined ? choices?.join(", ") : `${min} to ${max}`;
  return `${about ? `${about}: ` : ""}${values} (default: ${defaultOf(option)})`;
}

export function parserOf({ parse, min, max, choices }: Option): Parser<OptionValue> {
  if (parse) return parse;
  if (min !== undefined && max !== undefined) return wholeNumber(min, max);
  return choices ? oneOf(choices) : (text) => text;
}

/** What its row of a menu steps through. */
export function offersOf(option: Option): readonly Offer[] {
  if (option.offers) return option.offers;
  if (isSwitch(option))
    return [
      [false, "off"],
      [true, "on"],
    ];
  return (option.choices ?? stepsThrough(option)).map((value) => [value, String(value)]);
}

function stepsThrough(option: Option): number[] {
  const { min = 0, max = 0 } = option;
  const step = Math.max(1, 10 ** Math.ceil(Math.log10((max - min) / MAX_OFFERS)));
  const values = new Set([min, max, Number(defaultOf(option))]);
  for (let value = Math.ceil(min / step) * step; value < max; value += step) values.add(value);
  return [...values].sort((a, b) => a - b);
}
