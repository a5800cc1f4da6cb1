import { type Action, type Position, type RatedAction, rateActions } from "@ballpark/golden-goal";
import type { PlainFormat, PlainOutput } from "@ballpark/play/plain";
import { isForRecords } from "../match/standing.ts";
import { reasonFor } from "../reasons/reason.ts";
import type { GoldenGoal, GoldenGoalDriver } from "../rules.ts";
import { actionInWords, bestAction, ratingOf } from "../words/coach.ts";
import { parseTyped } from "../words/typed-action.ts";
import { whyNot } from "../words/why-not.ts";
import type { PlainEvent } from "./reports.ts";
import { reportInJson, reportInWords } from "./reports.ts";

const HELP = [
  "Zones run from 0,0 (top left) to 4,2. Player 1 attacks 4,1 and Player 2 attacks 0,1.",
  "Type one action a line: a zone next to you (3,1), a direction (up, down-left, ne), or kick.",
  "A kick lands at random in a column ahead of you. In the goal it scores, unless the opponent is there.",
  "Move onto an opponent who has the ball to tackle, and you act again.",
];
const COMMANDS = "Also: help, hint, why, coach, undo (with the coach), pause, draw, resign, quit.";
const RECORDS = "Once you use hint, why or coach, the game does not count for your records.";
const ONLINE_COMMANDS = "Also: help, pause, draw, resign, quit.";

/** Golden Goal's own lines in plain play. */
export function goldenGoalFormat(output: PlainOutput<GoldenGoal>): PlainFormat<GoldenGoal> {
  const { driver, printer } = output;
  const { names, connection } = driver.recorded;
  return {
    intro: `Golden Goal. ${names[0]} attacks 4,1 and ${names[1]} attacks 0,1. Type help for help.`,
    help: [...HELP, ...(connection ? [ONLINE_COMMANDS] : [COMMANDS, RECORDS])],
    expected: "a zone, a direction, kick or a command",
    read: (line) => parseTyped(line, driver.state),
    whyNot: (input) => whyNot(driver.state, input as Action),
    command: (name) => coaching(name, output),
    report({ state, events, cause }) {
      const told: PlainEvent[] = [...events];
      if (cause === "start") told.push({ type: "kick-off", seat: state.config.kickoff });
      if (cause === "take-back") told.push({ type: "undo" });
      if (cause === "step" && !output.isJson) printer.lines(afterthought(driver));
      if (output.isJson) printer.json(reportInJson(driver, state, told));
      else printer.lines(reportInWords(driver, state, told));
    },
  };
}

/** `coach`, `hint`, `why` and `undo`. */
function coaching(name: string, output: PlainOutput<GoldenGoal>): void {
  const { driver } = output;
  const { recorded, state } = driver;
  if (recorded.connection) output.refuse("A network match has no coach, hints or undo.");
  else if (name !== "undo") {
    if (isForRecords(driver)) output.answer("This game no longer counts for your records.");
    recorded.tag("coached");
    const best = bestAction(state);
    const hint = `Hint: ${actionInWords(state, best)}${best === "kick" ? "" : `, to ${best}`}.`;
    if (name === "hint") output.answer(hint, reasonFor(state, best).text);
    else if (name === "why")
      output.answer(...rateActions(state).map((rated) => ratingLine(state, rated)));
    else output.answer("The coach is on.");
  } else if (!recorded.hasTag("coached"))
    output.refuse("Only a coached game allows undo: type coach, or start with --coach.");
  else if (!driver.takeBack()) output.refuse("There is nothing to take back.");
}

function ratingLine(position: Position, rated: RatedAction): string {
  return `${rated.action} (${ratingOf(rated)}): ${reasonFor(position, rated.action).text}`;
}

/** The coach's word on a person's weak or bad action, which has just been played. */
function afterthought({ recorded }: GoldenGoalDriver): string[] {
  const { before, move } = recorded.turns.at(-1) ?? {};
  if (!before || !recorded.hasTag("coached") || !recorded.people.includes(before.turn)) return [];
  const played = rateActions(before).find(({ action }) => action === (move?.p1 ?? move?.p2));
  const isMistake = played && ["weak", "bad"].includes(ratingOf(played));
  return isMistake ? [`Coach on ${ratingLine(before, played)}`] : [];
}
