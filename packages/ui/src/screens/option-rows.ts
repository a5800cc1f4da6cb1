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

/** The rows for some options, and what is chosen in them. An option that is not on offer has no value. */
export function useOptionRows(
  optionsFor: (values: Values) => Options,
  fixed: Values = {},
  initial: Values = {},
): { rows: Row[]; values: Values } {
  const [chosen, setChosen] = useState({ ...initial, ...fixed });
  const offered = Object.entries(optionsFor(chosen)).filter(
    ([, { inMenu }]) => inMenu?.(chosen) !== false,
  );
  const rows = offered.map(([name, option]) =>
    optionRow(name, option, chosen, (value) => setChosen({ ...chosen, [name]: value })),
  );
  const values = Object.fromEntries(offered.map(([name]) => [name, chosen[name]]));
  return { rows, values: { ...fixed, ...values } };
}
