import type { Keys } from "../../../keys.ts";
import { peerNews } from "../../../net/online-game.ts";
import type { Hint } from "../../../ui/text.tsx";
import type { Table } from "../match/table.ts";
import { DRAW_OFFERED } from "../words/prompt.ts";

export function hintsFor(table: Table, isOver: boolean, hasCoach: boolean, labels: Keys): Hint[] {
  const leave: Hint = [labels.leave, "leave"];
  const undo: Hint[] =
    table.isCoached && table.people.length > 0 ? [[labels.undo, "take back"]] : [];
  const { connection } = table.session;
  const rematch: Hint[] = connection?.status === "closed" ? [] : [["r", "rematch"]];
  if (isOver) return [...rematch, ["v", "review"], ...undo, leave];
  if (table.people.length === 0)
    return [[labels.pause, "pause"], [labels.coach, "coach"], [labels.help, "help"], leave];
  if (connection && !table.awaitsPerson)
    return [[labels.pause, "pause"], [labels.help, "help"], leave];
  const coaching: Hint[] = hasCoach ? [[labels.hint, "hint"], ...undo] : [[labels.coach, "coach"]];
  return [
    ["Arrows", "pick"],
    ["Enter", "move"],
    [labels.kick, "kick"],
    ...(connection ? [] : coaching),
    [labels.help, "help"],
    leave,
  ];
}

export function offerNotice(table: Table, labels: Keys): string | undefined {
  if (table.drawOffer) return `${table.drawOffer} To agree: ${labels.leave}, then d.`;
  return table.hasOfferedDraw ? DRAW_OFFERED : undefined;
}

/** Both players see the same pitch, so each is told which side is theirs. */
export function onlineNews(table: Table, state: Table["state"]): string | undefined {
  const { connection } = table.session;
  if (!connection) return undefined;
  if (state.result) return peerNews(connection);
  if (table.state.turn !== connection.seat) return `You are Player ${connection.seat}`;
  return table.awaitsPerson ? "Your turn" : undefined;
}
