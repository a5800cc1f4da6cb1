import { ofSeat, otherSeat, resignation } from "@ballpark/core";
import { type ReactElement, useState } from "react";
import { type Answer, LeaveDialog, Question } from "../../ui/dialog.tsx";
import { useFit } from "../../ui/text.tsx";
import type { Table } from "./table.ts";

/** The ways out of a game: leaving, resigning, and offering a draw. */
export function EndingsDialog({
  table,
  onClose,
}: {
  table: Table;
  onClose: () => void;
}): ReactElement {
  const fit = useFit();
  const [isDrawOffered, offerDraw] = useState(false);
  const { people, state, names } = table;
  const asker = people.length > 1 ? state.turn : people[0];
  const end = (call: string) => (): void => {
    table.call(call);
    onClose();
  };
  if (isDrawOffered) {
    const title = `${fit(ofSeat(names, otherSeat(state.turn)), 24)}, do you agree to a draw?`;
    return (
      <Question
        title={title}
        answers={[
          [["y"], "agree", end("draw")],
          [["n", "escape"], "play on", onClose],
        ]}
      />
    );
  }
  const answers: Answer[] = [];
  if (asker) answers.push([["r"], "resign", end(resignation(asker))]);
  if (people.length > 1) answers.push([["d"], "offer a draw", () => offerDraw(true)]);
  return <LeaveDialog onStay={onClose} others={answers} />;
}
