import type { Game } from "@ballpark/core";
import { ofSeat, otherSeat } from "@ballpark/core";
import type { TurnDriver } from "@ballpark/play/match";
import { canResign } from "@ballpark/play/match";
import { DRAW_OFFERED } from "@ballpark/play/plain";
import { type ReactElement, useState } from "react";
import type { Answer } from "../components/dialog.tsx";
import { LeaveDialog, Question } from "../components/dialog.tsx";
import { useFit } from "../components/text.tsx";

/** The ways out of a turn-based game: leaving, resigning, and offering a draw. */
export function EndingsDialog<G extends Game>({
  driver,
  onClose,
}: {
  driver: TurnDriver<G>;
  onClose: () => void;
}): ReactElement {
  const fit = useFit();
  const [isAsking, ask] = useState(false);
  const { ownSeat, recorded } = driver;
  const closing = (act: () => void) => (): void => {
    act();
    onClose();
  };
  const offerAndAccept = (): void => {
    driver.offerDraw();
    driver.offerDraw();
  };
  if (isAsking) {
    const title = `${fit(ofSeat(recorded.names, otherSeat(ownSeat ?? 1)), 24)}, do you agree to a draw?`;
    return (
      <Question
        title={title}
        answers={[
          [["y"], "agree", closing(offerAndAccept)],
          [["n", "escape"], "play on", onClose],
        ]}
      />
    );
  }
  const answers: Answer[] = [];
  if (ownSeat && canResign(recorded.match, ownSeat)) {
    const name = fit(ofSeat(recorded.names, ownSeat), 16);
    answers.push([["r"], `${name} resigns`, closing(() => driver.resign())]);
  }
  if (driver.canAgreeOnDraw) {
    answers.push([
      ["d"],
      driver.drawOffer ? "take the draw" : "offer a draw",
      recorded.people.length > 1 ? () => ask(true) : closing(() => driver.offerDraw()),
    ]);
  }
  return <LeaveDialog onStay={onClose} outcome={recorded.onLeaving} others={answers} />;
}

/** What to say about a draw that is on offer. `leave` is the key that opens the dialogue. */
export function drawNotice<G extends Game>(
  driver: TurnDriver<G>,
  leave: string,
  isTouched = false,
): string | undefined {
  const how = isTouched ? 'tap "leave"' : `${leave}, then d`;
  if (driver.drawOffer) return `${driver.drawOffer} To agree: ${how}.`;
  return driver.hasOfferedDraw ? DRAW_OFFERED : driver.drawRefusal;
}
