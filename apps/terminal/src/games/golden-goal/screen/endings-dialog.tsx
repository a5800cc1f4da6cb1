import { ofSeat, otherSeat, resignation } from "@ballpark/core";
import { type ReactElement, useState } from "react";
import { type Answer, LeaveDialog, Question } from "../../../ui/dialog.tsx";
import { useFit } from "../../../ui/text.tsx";
import type { Table } from "../match/table.ts";

/** The ways out of a game: leaving, resigning, and offering a draw. */
export function EndingsDialog({
  table,
  onClose,
}: {
  table: Table;
  onClose: () => void;
}): ReactElement {
  const fit = useFit();
  const [isAsking, ask] = useState(false);
  const { ownSeat, state, names } = table;
  const isOnline = table.session.connection !== undefined;
  const closing = (act: () => void) => (): void => {
    act();
    onClose();
  };
  if (isAsking) {
    const title = `${fit(ofSeat(names, otherSeat(state.turn)), 24)}, do you agree to a draw?`;
    return (
      <Question
        title={title}
        answers={[
          [["y"], "agree", closing(() => table.call("draw"))],
          [["n", "escape"], "play on", onClose],
        ]}
      />
    );
  }
  const answers: Answer[] = [];
  if (ownSeat) answers.push([["r"], "resign", closing(() => table.call(resignation(ownSeat)))]);
  if (table.canAgreeOnDraw) {
    answers.push([
      ["d"],
      table.drawOffer ? "take the draw" : "offer a draw",
      isOnline ? closing(() => table.offerDraw()) : () => ask(true),
    ]);
  }
  return <LeaveDialog onStay={onClose} outcome={table.session.onLeaving} others={answers} />;
}
