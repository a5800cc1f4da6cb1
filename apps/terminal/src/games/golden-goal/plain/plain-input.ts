// What a typed line does in plain play.
import { resignation } from "@ballpark/core";
import { legalActions } from "@ballpark/golden-goal";
import { MAX_LINE_BYTES, TOO_LONG } from "../../../cli/lines.ts";
import { safeLine, warn } from "../../../cli/output.ts";
import type { Table } from "../match/table.ts";
import { actionInWords, bestAction } from "../words/coach.ts";
import { DRAW_OFFERED } from "../words/prompt.ts";
import { type Command, parseTyped, tidy } from "../words/typed-action.ts";
import { whyNot } from "../words/why-not.ts";
import type { Voice } from "./plain-output.ts";

/** `null` is the end of input. */
export type Line = string | typeof TOO_LONG | null;

const HELP = [
  "Zones run from 0,0 (top left) to 4,2. Player 1 attacks 4,1 and Player 2 attacks 0,1.",
  "Type one action a line: a zone next to you (3,1), a direction (up, down-left, ne), or kick.",
  "A kick lands at random in a column ahead of you. In the goal it scores, unless the opponent is there.",
  "Move onto an opponent who has the ball to tackle, and you act again.",
];
const COMMANDS = "Also: help, hint, coach, undo (with the coach), pause, draw, resign, quit.";
const ONLINE_COMMANDS = "Also: help, pause, draw, resign, quit.";

/** Online, a script's actions wait for its turn, but a command need not. A person is answered at once. */
export function waitsForTurn(line: Line, table: Table): boolean {
  if (table.awaitsPerson) return false;
  const isCutOff = table.session.connection?.status === "reconnecting";
  if (table.isBusy && !isCutOff) return true;
  if (table.isPaused || process.stdin.isTTY) return false;
  const typed = typeof line === "string" ? parseTyped(line, table.state) : undefined;
  return !typed || !("command" in typed);
}

export function obey(line: Line, table: Table, voice: Voice): "quit" | undefined {
  const { state } = table;
  if (line === null) return "quit";
  if (line === TOO_LONG)
    return refuse(table, `That line is over ${MAX_LINE_BYTES} bytes, which is too long.`);
  // CRLF leaves a blank line behind every line, so a blank one cannot end a pause.
  if (tidy(line) === "") return undefined;
  const typed = parseTyped(line, state);
  const wasPaused = table.isPaused;
  table.run(true);
  const quoted = `"${safeLine(line.trim(), 40)}"`;
  if (!typed)
    return refuse(table, `${quoted} is not a zone, a direction, kick or a command (try help).`);
  if ("command" in typed) {
    if (typed.command === "quit") return "quit";
    if (typed.command !== "pause" || !wasPaused) command(typed.command, table, voice);
    return undefined;
  }
  if (!table.awaitsPerson) {
    const isHeld = table.session.connection?.isRunning === false;
    return void warn(
      `${quoted} must wait. ${isHeld ? "The game is paused." : "It is not your turn."}`,
    );
  }
  const problem = whyNot(state, typed.action);
  return problem
    ? refuse(table, `${quoted} is not legal. ${problem}`)
    : void table.act(typed.action);
}

function command(name: Exclude<Command, "quit">, table: Table, voice: Voice): void {
  const { state, ownSeat } = table;
  if (name === "help")
    voice.answer([...HELP, table.session.connection ? ONLINE_COMMANDS : COMMANDS]);
  else if (name === "resign") table.call(resignation(ownSeat ?? state.turn));
  else if (name === "pause") {
    table.run(false);
    voice.answer(["Paused. Type pause again, or your next action, to go on."]);
  } else if (name === "draw") {
    if (table.canAgreeOnDraw) table.offerDraw();
    else refuse(table, "A draw can only be agreed between two people.");
    if (table.hasOfferedDraw) voice.answer([DRAW_OFFERED]);
  } else if (table.session.connection)
    refuse(table, "A network match has no coach, hints or undo.");
  else if (name !== "undo") {
    table.coach();
    const best = bestAction(state);
    const hint = `Hint: ${actionInWords(state, best)}${best === "kick" ? "" : `, to ${best}`}.`;
    voice.answer([name === "hint" ? hint : "The coach is on."]);
  } else if (!table.isCoached)
    refuse(table, "Only a coached game allows undo: type coach, or start with --coach.");
  else if (!table.takeBack()) refuse(table, "There is nothing to take back.");
}

function refuse(table: Table, why: string): undefined {
  warn(table.awaitsPerson ? `${why} Legal: ${legalActions(table.state).join(" ")}` : why);
}
