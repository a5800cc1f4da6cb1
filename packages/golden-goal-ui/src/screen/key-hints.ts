import type { GoldenGoalDriver } from "@ballpark/golden-goal-coach";
import { isNarrow } from "@ballpark/play";
import { peerNews } from "@ballpark/play/online";
import type { Hint, Shell } from "@ballpark/ui";
import type { GoldenGoalKeys } from "../bindings.ts";

export function hintsFor(
  driver: GoldenGoalDriver,
  isOver: boolean,
  hasCoach: boolean,
  labels: GoldenGoalKeys,
  { isTouched, size }: Shell,
): Hint[] {
  const leave: Hint = [labels.leave, "leave"];
  const undo: Hint[] =
    driver.recorded.hasTag("coached") && driver.recorded.people.length > 0
      ? [[labels.undo, "take back"]]
      : [];
  const { connection } = driver.recorded;
  const rematch: Hint[] = connection?.status === "closed" ? [] : [["r", "rematch"]];
  if (isOver) return [...rematch, ["v", "review"], ...undo, leave];
  if (driver.recorded.people.length === 0)
    return [[labels.pause, "pause"], [labels.coach, "coach"], [labels.help, "help"], leave];
  if (connection && (isTouched || !driver.personToAct))
    return [[labels.pause, "pause"], [labels.help, "help"], leave];
  const coaching: Hint[] = hasCoach ? [[labels.hint, "hint"], ...undo] : [[labels.coach, "coach"]];
  // A finger plays on the pitch itself. The bar grows from its end, so "coach" stays where it was.
  if (isTouched)
    return [...(hasCoach ? coaching : []), [labels.help, "help"], [labels.coach, "coach"], leave];
  // A narrow row keeps the keys that cannot be guessed.
  const arrows: Hint[] = isNarrow(size) ? [] : [["Arrows", "pick"]];
  return [
    ...arrows,
    ["Enter", "move"],
    [labels.kick, "kick"],
    ...(connection ? [] : coaching),
    [labels.help, "help"],
    leave,
  ];
}

/** Each player is told which side is theirs. */
export function onlineNews(
  driver: GoldenGoalDriver,
  state: GoldenGoalDriver["state"],
): string | undefined {
  const { connection } = driver.recorded;
  if (!connection) return undefined;
  if (state.result) return peerNews(connection);
  if (driver.state.turn !== connection.seat) return `You are Player ${connection.seat}`;
  return driver.personToAct ? "Your turn" : undefined;
}
