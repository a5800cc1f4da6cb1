import type { Move, Step } from "@ballpark/core";
import { ofSeat } from "@ballpark/core";
import type { Connection } from "@ballpark/netplay";
import type { Platform, Printer } from "@ballpark/platform";
import { nextChange, yieldToEvents } from "@ballpark/platform";
import type { Context } from "../context.ts";
import { stepLimitOf } from "../games/entry.ts";
import { lookFor } from "../look/look.ts";
import type { RecordedMatch } from "../match/recorded-match.ts";
import { TurnDriver } from "../match/turn-driver.ts";
import { peerNews } from "../online/online-game.ts";
import type { PlainExtras, PlainFormat } from "./format.ts";
import { PlainOutput } from "./format.ts";
import { LineReader, tidy } from "./line-reader.ts";
import { obey, waitsForTurn } from "./obey.ts";
import { pluginFormat } from "./plugin-format.ts";

/** A game in lines of text, for pipes and screen readers. Online, `game.recorded` changes with each rematch. */
export async function playPlain(
  context: Context,
  game: { readonly recorded: RecordedMatch },
  isJson: boolean,
): Promise<void> {
  const { platform } = context;
  const reader = new LineReader(platform.lines);
  const stopNews = relayNews(game.recorded.connection, platform.printer);
  try {
    for (let isOn = true; isOn; ) {
      const { recorded } = game;
      // With all the time in the world for each tick, a score is no record.
      if (recorded.match.game.realTime) recorded.tag("stepped");
      const driver = new TurnDriver(recorded, platform.time);
      const output = new PlainOutput(driver, platform.printer, isJson);
      await playMatch(platform, output, await formatFor(context, output), reader);
      isOn = await agreesOnRematch(output, reader);
      driver.close();
    }
  } finally {
    stopNews?.();
    platform.lines.close();
  }
}

async function formatFor(
  { settings, platform }: Context,
  output: PlainOutput,
): Promise<PlainFormat> {
  const extras: PlainExtras | undefined = output.driver.recorded.entry.extras;
  const capabilities = { ...platform.capabilities, colorDepth: 1 } as const;
  const look = lookFor(settings.current, capabilities);
  return extras?.plainFormat?.(output) ?? pluginFormat(output, look, platform.lines.isTyped);
}

/** A failure is reported once, as the command's error. */
function hasFailed(connection: Connection | undefined): boolean {
  return connection?.error !== undefined && connection.error.kind !== "left";
}

/** Such a match is recorded as a resignation, but nobody has resigned. */
function isCutShort(connection: Connection | undefined): boolean {
  return hasFailed(connection) || connection?.verdict !== undefined;
}

function relayNews(connection: Connection | undefined, printer: Printer): (() => void) | undefined {
  let told: string | undefined;
  const relay = (): void => {
    const news = connection && !hasFailed(connection) ? peerNews(connection) : undefined;
    if (news !== told && (news || connection?.isRunning)) printer.warn(news ?? "Play goes on.");
    told = news;
  };
  relay();
  return connection?.subscribe(relay);
}

async function playMatch(
  platform: Platform,
  output: PlainOutput,
  format: PlainFormat,
  reader: LineReader,
): Promise<void> {
  const { driver } = output;
  const { people, match, entry, setup } = driver.recorded;
  const stepLimit = people.length === 0 ? stepLimitOf(entry, setup.config) : Infinity;
  reportTo(format, output);
  if (people.length > 0) driver.run(true);
  while (!driver.isOver) {
    if (driver.isThinking) {
      await nextChange(driver);
      continue;
    }
    if (driver.canPoll) {
      // Bots alone play as in a simulation, each step taking its share of a second.
      if (match.steps >= stepLimit) match.callDraw();
      else driver.poll(people.length === 0 ? 1000 / match.game.stepsPerSecond : 0);
      // Lets a closed pipe be noticed.
      await yieldToEvents(platform);
      continue;
    }
    const line = reader.peek();
    if (line === undefined || waitsForTurn(line, driver, format, reader.isTyped)) {
      await nextChange(driver, reader);
    } else {
      reader.take();
      if (!obey(line, output, format)) return;
    }
  }
}

/** Reports how things stand, and then every step. */
function reportTo(format: PlainFormat, output: PlainOutput): void {
  const { driver } = output;
  const { turns, names, connection, match } = driver.recorded;
  if (!output.isJson) output.answer(format.intro);
  if (connection)
    output.answer(`You are Player ${connection.seat}, ${ofSeat(names, connection.seat)}.`);
  const reportStep = (move: Move, { state, events }: Step, isLatest = true): void => {
    const winner = isLatest ? match.winner : null;
    if (winner === null || !isCutShort(connection))
      format.report({ cause: "step", move, state, events, winner });
  };

  // A peer may have moved already, and every step gets its line.
  const missed = connection ? [...turns] : [];
  const cause = match.steps === missed.length ? "start" : "resume";
  const winner = missed.length > 0 ? null : match.winner;
  format.report({ cause, state: missed[0] ? missed[0].before : match.state, events: [], winner });
  for (const turn of missed) reportStep(turn.move, turn, turn === missed.at(-1));
  let [offer, toldSteps]: [string | undefined, number] = [undefined, match.steps];
  const tellOfOffer = (): void => {
    // An offer that comes with a step waits for that step's report.
    if (toldSteps !== match.steps) return;
    if (driver.drawOffer && driver.drawOffer !== offer)
      output.answer(`${driver.drawOffer} Type draw to agree.`);
    offer = driver.drawOffer;
  };
  driver.subscribe(tellOfOffer);
  match.watch({
    onStep(move, step) {
      reportStep(move, step);
      toldSteps = match.steps;
      tellOfOffer();
    },
    onRestore() {
      if (!connection)
        format.report({ cause: "take-back", state: match.state, events: [], winner: null });
    },
  });
}

/** Only a person is asked: a script that keeps its pipe open expects the end of the match to be the end. */
async function agreesOnRematch(output: PlainOutput, reader: LineReader): Promise<boolean> {
  const { driver } = output;
  const { recorded } = driver;
  const { connection } = recorded;
  if (!connection || connection.status === "closed" || !driver.isOver || !reader.isTyped)
    return false;
  const ask = (): void => output.answer("Type rematch to play again, or quit.");
  ask();
  while (recorded.connection && recorded.connection.status !== "closed") {
    const line = reader.peek();
    if (line === undefined) {
      await nextChange(driver, reader);
      continue;
    }
    reader.take();
    const word = typeof line === "string" ? tidy(line) : "quit";
    if (["quit", "q", "exit"].includes(word)) return false;
    if (word === "rematch" || word === "r") connection.askForRematch();
    else if (word) ask();
  }
  return !recorded.connection;
}
