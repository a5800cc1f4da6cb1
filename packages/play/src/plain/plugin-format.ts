import type { Seat, Step } from "@ballpark/core";
import { ofSeat } from "@ballpark/core";
import { keyOf, knownInputs, Viewer } from "@ballpark/plugin/host";
import type { Look } from "../look/look.ts";
import { isSolo, viewerSeat } from "../match/participants.ts";
import type { RecordedMatch } from "../match/recorded-match.ts";
import { nextViewer } from "../picture/pacer.ts";
import { Stage } from "../picture/stage.ts";
import { newsOf, verdictOf } from "../picture/words.ts";
import type { PlainFormat, PlainOutput, Report } from "./format.ts";
import { tidy } from "./line-reader.ts";

/** Enough to push a hand off the top of any window. */
const BLANK_LINES = 100;

/** Plain play for a game that only has rules and `draw`. */
export function pluginFormat(output: PlainOutput, look: Look, isTyped: boolean): PlainFormat {
  const { driver } = output;
  const { recorded } = driver;
  const { entry, match, names, people, setup } = recorded;
  const hasDraws = match.game.calls(match.state).includes("draw");
  const commands = ["help", "pause", ...(hasDraws ? ["draw"] : []), "resign", "quit"];
  const stage = new Stage(entry);
  let known: readonly string[] | undefined;
  let viewer = new Viewer(recorded, people);
  let latest: Report | undefined;

  const waitsToPass = (): boolean => isTyped && !output.isJson && !!nextViewer(driver, viewer);
  const show = (report: Report): void => {
    const { winner, move } = report;
    const seen = viewer.step({ ...report, before: report.state, move: move ?? {} });
    const { state, events } = seen;
    if (output.isJson) {
      output.printer.json(jsonOf(report, seen, recorded, viewer.seat));
      return;
    }
    const news = move && newsOf(entry, seen.move, events, names);
    if (news) output.answer(news);
    const isWatched =
      winner !== null || match.game.seats(report.state).some((seat) => people.includes(seat));
    if (!isWatched) return;
    const seat = viewer.seat ?? viewerSeat(people, driver.awaitedSeat);
    if (entry.describe) output.answer(entry.describe(state));
    else output.answer(...stage.lines({ state, events, winner, seat, names, look }));
  };
  /** Takes the change of places one stage on. People at a terminal press Enter for each. */
  const pass = (): void => {
    const next = nextViewer(driver, viewer);
    if (!next) return;
    const hides = waitsToPass() && viewer.seat !== null;
    if (hides) output.answer(...Array<string>(BLANK_LINES).fill(""));
    viewer = new Viewer(recorded, hides ? [] : [next]);
    if (!hides && latest) show(latest);
    prompt();
  };
  const prompt = (): void => {
    const seat = driver.personToAct ?? driver.awaitedSeat;
    if (!seat) return;
    const name = ofSeat(names, seat);
    if (waitsToPass()) {
      output.answer(
        viewer.seat
          ? `Press Enter to hide this, and then pass to ${name}.`
          : `Pass to ${name}. Press Enter when only ${name} can see.`,
      );
    } else if (nextViewer(driver, viewer)) {
      if (!output.isJson) output.answer(`Pass to ${name}.`);
      pass();
    } else if (output.isJson) return;
    else if (driver.personToAct) output.answer(`${name} to play. Legal: ${output.legal.join(" ")}`);
    else if (recorded.connection) output.answer(`Waiting for ${name}.`);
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
    passOn() {
      const isDue = waitsToPass();
      if (isDue) pass();
      return isDue;
    },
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
      const { state, winner, move } = report;
      latest = report;
      // A program gets one line, for the seat that it plays next, and nobody looks before the first pass.
      const isPassedFirst = (output.isJson || !viewer.seat) && nextViewer(driver, viewer);
      if (!isPassedFirst) show(report);
      if (winner !== null && !output.isJson)
        output.answer(
          verdictOf(match, { state, winner, names, isSolo: isSolo(setup), lastMove: move }),
        );
      else if (state === driver.state) prompt();
      asked = { steps: match.steps, seat: driver.awaitedSeat };
    },
  };
}

/** `legal` is for the seat whose line is read next. Where both seats act, `legalBySeat` has both lists. */
function jsonOf(
  { state, winner }: Report,
  seen: Step,
  { entry, match: { game }, people, connection }: RecordedMatch,
  viewer: Seat | null,
): object {
  const isWithheld = entry.hidesInPicture && connection?.seat === 2 && winner === null;
  const legalOf = (seat: Seat | undefined): readonly string[] =>
    seat && (seat === viewer || !(entry.game.view || isWithheld)) ? game.legal(state, seat) : [];
  const seats = winner === null ? game.seats(state).toSorted() : [];
  const next =
    seats.find((seat) => seat === viewer) ??
    seats.find((seat) => people.includes(seat)) ??
    seats[0];
  return {
    state: isWithheld ? undefined : seen.state,
    seats,
    legal: legalOf(next),
    events: seen.events,
    winner,
    legalBySeat: seats.length > 1 ? seats.map(legalOf) : undefined,
    seat: entry.game.view && viewer,
  };
}
