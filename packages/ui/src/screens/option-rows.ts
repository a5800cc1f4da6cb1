import type { Values } from "@ballpark/play";
import { labelOf, offersOf } from "@ballpark/play";
import type { Option, Options, OptionValue } from "@ballpark/plugin";
import { useState } from "react";
import type { Row } from "../components/menu.tsx";
import { choiceRow } from "../components/menu.tsx";

/** The row of a menu that steps through an option's values. */
export function optionRow(
  name: string,
  option: Option,
  values: Values,
  onChange: (value: OptionValue | undefined) => void,
): Row {
  const worded = { ...option, ...option.inMenu?.(values) };
  const offers = offersOf(worded);
  const current = values[name] ?? option.default ?? offers[0]?.[0];
  return { ...choiceRow(labelOf(name, worded), offers, current, onChange), about: worded.about };
}

/** The options that are on offer, and what is chosen in them. Any other has no value. */
export function onOffer(
  options: Options,
  chosen: Values,
): { offered: [string, Option][]; values: Values } {
  const offered = Object.entries(options).filter(([, { inMenu }]) => inMenu?.(chosen) !== false);
  return { offered, values: Object.fromEntries(offered.map(([name]) => [name, chosen[name]])) };
}

/** The rows for some options, and what is chosen in them. */
export function useOptionRows(
  optionsFor: (values: Values) => Options,
  fixed: Values = {},
  initial: Values = {},
): { rows: Row[]; values: Values } {
  const [chosen, setChosen] = useState({ ...initial, ...fixed });
  const { offered, values } = onOffer(optionsFor(chosen), chosen);
  const rows = offered.map(([name, option]) =>
    optionRow(name, option, chosen, (value) => setChosen({ ...chosen, [name]: value })),
  );
  return { rows, values: { ...fixed, ...values } };
}
