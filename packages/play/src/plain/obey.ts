// What a typed line does in plain play.

import { printable } from "@ballpark/ascii-renderer";
import { MAX_LINE_BYTES, TOO_LONG } from "@ballpark/platform";
import type { TurnDriver } from "../match/turn-driver.ts";
import type { PlainFormat, PlainOutput } from "./format.ts";
import { DRAW_OFFERED } from "./format.ts";
import type { InputLine } from "./line-reader.ts";
import { tidy } from "./line-reader.ts";

/** Online, a script's inputs wait for its turn, but a command need not. A person is answered at once. */
export function waitsForTurn(
  line: InputLine,
  driver: TurnDriver,
  format: PlainFormat,
  isTyped: boolean,
): boolean {
  if (driver.personToAct) return false;
  const isCutOff = driver.recorded.connection?.status === "reconnecting";
  if (driver.isBusy && !isCutOff) return true;
  if (driver.isPaused || isTyped) return false;
  const typed = typeof line === "string" ? format.read(line) : undefined;
  return !typed || !("command" in typed);
}

/** Returns whether play goes on. */
export function obey(line: InputLine, output: PlainOutput, format: PlainFormat): boolean {
  if (line === null) return false;
  const typed = line === TOO_LONG ? undefined : format.read(line);
  const isQuit = typed && "command" in typed && typed.command === "quit";
  if (!isQuit && format.passOn?.()) return true;
  if (line === TOO_LONG) {
    output.refuse(`That line is over ${MAX_LINE_BYTES} bytes, which is too long.`);
    return true;
  }
  // CRLF leaves a blank line behind every line, so a blank one cannot end a pause.
  if (!typed && tidy(line) === "") return true;
  const wasPaused = output.driver.isPaused;
  output.driver.run(true);
  const quoted = `"${printable(line.trim(), 40, "...")}"`;
  if (!typed) output.refuse(`${quoted} is not ${format.expected} (try help).`);
  else if ("input" in typed) play(typed.input, quoted, output, format);
  else if (isQuit) return false;
  else if (typed.command !== "pause" || !wasPaused) command(typed.command, output, format);
  return true;
}

function play(input: string, quoted: string, output: PlainOutput, format: PlainFormat): void {
  const { driver } = output;
  if (output.legal.includes(input)) {
    driver.act(input);
  } else if (driver.personToAct) {
    output.refuse(`${quoted} is not legal. ${format.whyNot?.(input) ?? ""}`.trim());
  } else {
    const isHeld = driver.recorded.connection?.isRunning === false;
    output.refuse(
      `${quoted} must wait. ${isHeld ? "The game is paused." : "It is not your turn."}`,
    );
  }
}

function command(name: string, output: PlainOutput, format: PlainFormat): void {
  const { driver } = output;
  if (name === "help") output.answer(...format.help);
  else if (name === "resign") driver.resign();
  else if (name === "pause") {
    driver.run(false);
    output.answer("Paused. Type pause again, or your next action, to go on.");
  } else if (name === "draw") {
    if (driver.canAgreeOnDraw) driver.offerDraw();
    else output.refuse("A draw can only be agreed between two people.");
    if (driver.hasOfferedDraw) output.answer(DRAW_OFFERED);
    else if (driver.drawRefusal) output.refuse(driver.drawRefusal);
  } else format.command?.(name);
}
