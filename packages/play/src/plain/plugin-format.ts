import type { Game, Seat } from "@ballpark/core";
import { ofSeat } from "@ballpark/core";
import { keyOf, knownInputs } from "@ballpark/plugin/host";
import type { Look } from "../look/look.ts";
import { isSolo } from "../match/participants.ts";
import { Stage, viewerSeat } from "../picture/stage.ts";
import { newsOf, verdictOf } from "../picture/words.ts";
import type { PlainFormat, PlainOutput, Report } from "./format.ts";
import { tidy } from "./line-reader.ts";

/** Plain play for a game that only has rules and `draw`. */
export function pluginFormat(output: PlainOutput, look: Look): PlainFormat {
  const { driver } = output;
  const { entry, match, names, people, setup } = driver.recorded;
  const hasDraws = match.game.calls(match.state).includes("draw");
  const commands = ["help", "pause", ...(hasDraws ? ["draw"] : []), "resign", "quit"];
  const stage = new Stage(entry);
  let known: readonly string[] | undefined;

  const picture = ({ state, events, winner }: Report): string[] => {
    if (entry.describe) return [entry.describe(state)];
    const seat = viewerSeat(people, driver.awaitedSeat);
    return stage.lines({ state, events, winner, seat, names, look });
  };
  const prompt = (): void => {
    const seat = driver.personToAct ?? driver.awaitedSeat;
    if (output.isJson || !seat) return;
    const name = ofSeat(names, seat);
    if (driver.personToAct) output.answer(`${name} to play. Legal: ${output.legal.join(" ")}`);
    else if (driver.recorded.connection) output.answer(`Waiting for ${name}.`);
  };
  // In a simultaneous turn, the next to choose is asked before there is any step to report.
  let asked = { steps: -1, seat: driver.awaitedSeat };
  driver.subscribe(() => {
    if (asked.steps !== match.steps || asked.seat === driver.awaitedSeat) return;
    asked = { steps: match.steps, seat: driver.awaitedSeat };
    prompt();
  });

  return {
    intro: `${entry.title}. Type one input a line, or help.`,
    help: [
      // Help that is a function is about the screen's keys.
      ...(typeof entry.help === "object" ? entry.help : []),
      `Type one of the legal inputs on each line.${match.game.realTime ? " Each line is one tick." : ""}`,
      `Also: ${commands.join(", ")}. Put / before a command that is an input too.`,
    ],
    expected: "a legal input or a command",
    read(line) {
      const word = tidy(line);
      const { legal } = output;
      const input =
        legal.find((each) => each === line.trim()) ??
        legal.find((each) => word !== "" && tidy(each) === word) ??
        legal.find((each) => keyOf(entry.keys?.[each]) === word);
      if (input !== undefined) return { input };
      if (word === "") return undefined;
      // A line that a script sends ahead of its turn must not be taken for a command.
      known ??= knownInputs(entry, match.config as object);
      const later = known.find((each) => tidy(each) === word);
      if (later !== undefined) return { input: later };
      const command = commands.find((each) => each === word.replace(/^\//, ""));
      return command ? { command } : undefined;
    },
    report(report) {
      const { state, events, winner, move } = report;
      if (output.isJson) {
        output.printer.json(jsonOf(report, match.game, people));
        return;
      }
      const news = move && newsOf(entry, move, events, names);
      const isWatched =
        winner !== null || match.game.seats(state).some((seat) => people.includes(seat));
      output.answer(...(news ? [news] : []), ...(isWatched ? picture(report) : []));
      if (winner !== null)
        output.answer(
          verdictOf(entry, { state, winner, names, isSolo: isSolo(setup), lastMove: move }),
        );
      else if (state === driver.state) prompt();
      asked = { steps: match.steps, seat: driver.awaitedSeat };
    },
  };
}

/** `legal` is for the seat whose line is read next. Where both seats act, `legalBySeat` has both lists. */
function jsonOf({ state, events, winner }: Report, game: Game, people: readonly Seat[]): object {
  const seats = winner === null ? game.seats(state).toSorted() : [];
  const next = seats.find((seat) => people.includes(seat)) ?? seats[0];
  const legalBySeat = seats.length > 1 ? seats.map((seat) => game.legal(state, seat)) : undefined;
  return { state, seats, legal: next ? game.legal(state, next) : [], events, winner, legalBySeat };
}
