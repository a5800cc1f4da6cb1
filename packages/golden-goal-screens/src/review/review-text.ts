import { ofSeat, type Pair, type Seat } from "@ballpark/core";
import type { Mistake, Review } from "@ballpark/golden-goal";
import { signed } from "@ballpark/play/format.ts";
import { actionInWords } from "../words/coach.ts";

/** What a side's choices cost it and what its kicks brought it, from its own point of view. */
export function sideSummary({ choices, luck }: Review, seat: Seat): string {
  const own = (pair: Pair<number>): string => signed(ofSeat(pair, seat) * (seat === 1 ? 1 : -1));
  return `choices ${own(choices)}, luck ${own(luck)}`;
}

/** The sum that leads from the kick-off to the result, from Player 1's side. */
export function ledger(
  { kickOff, choices, luck, discount, goals, unplayed }: Review,
  isBrief: boolean,
): string {
  const terms = [
    [isBrief ? "start" : "kick-off", kickOff],
    ["choices", choices[0] + choices[1]],
    ["luck", luck[0] + luck[1]],
    ["time", discount],
  ] as const;
  const sum = terms.map(([name, value]) => `${name} ${signed(value)}`).join(isBrief ? " " : ", ");
  return `${sum} = ${signed(goals + unplayed)}`;
}

export function mistakeInWords(
  { number, position, played, better }: Mistake,
  names: Pair<string>,
): string {
  const [chosen, best] = [played, better].map(({ action }) =>
    actionInWords(position, action).replace("move ", ""),
  );
  const cost = played.loss < 0.005 ? "under 0.01" : played.loss.toFixed(2);
  return `#${number} ${ofSeat(names, position.turn)}: ${chosen} cost ${cost}; best was ${best}`;
}
