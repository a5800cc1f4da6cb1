import { ofSeat } from "@ballpark/core";
import type { NetError } from "@ballpark/netplay";
import { readLines } from "../../../cli/lines.ts";
import { warn } from "../../../cli/output.ts";
import { peerNews } from "../../../net/online-game.ts";
import { Observable } from "../../../observable.ts";
import { systemTime } from "../../../system-time.ts";
import { Table } from "../match/table.ts";
import type { GoldenGoalSession } from "../setup.ts";
import { tidy } from "../words/typed-action.ts";
import { type Line, obey, waitsForTurn } from "./plain-input.ts";
import { jsonVoice, type PlainEvent, textVoice, type Voice } from "./plain-output.ts";

/** Standard input, one line at a time. A line is read when it is looked at, and stays until it is taken. */
class Keyboard extends Observable {
  readonly #lines = readLines(process.stdin);
  #next: Line | undefined;
  #isReading = false;

  peek(): Line | undefined {
    if (this.#next === undefined && !this.#isReading) {
      this.#isReading = true;
      // Input that cannot be read has ended.
      void this.#lines
        .next()
        .catch(() => ({ value: undefined }))
        .then(({ value }) => {
          this.#next = value ?? null;
          this.#isReading = false;
          this.changed();
        });
    }
    return this.#next;
  }

  take(): void {
    this.#next = undefined;
  }
}

/** Golden Goal in lines of text, for pipes and screen readers. Online, `game.session` changes with each rematch. */
export async function playPlain(
  game: { readonly session: GoldenGoalSession },
  json: boolean,
): Promise<void> {
  const keyboard = new Keyboard();
  const voice = json ? jsonVoice : textVoice;
  const stopNews = relayNews(game);
  for (let isOn = true; isOn; ) {
    const table = new Table(game.session, systemTime);
    await playMatch(table, keyboard, voice);
    isOn = await agreesOnRematch(table, keyboard, voice);
    table.close();
  }
  stopNews?.();
  // A pipe or a keyboard that is still open would keep the process alive.
  process.stdin.destroy();
}

/** A failure is reported once, as the command's error. */
function hasFailed({ error }: { readonly error?: NetError | undefined } = {}): boolean {
  return error !== undefined && error.kind !== "left";
}

function relayNews({ session }: { readonly session: GoldenGoalSession }): (() => void) | undefined {
  const { connection } = session;
  let told: string | undefined;
  const relay = (): void => {
    const news = connection && !hasFailed(connection) ? peerNews(connection) : undefined;
    if (news !== told && (news || connection?.isRunning)) warn(news ?? "Play goes on.");
    told = news;
  };
  relay();
  return connection?.subscribe(relay);
}

async function playMatch(table: Table, keyboard: Keyboard, voice: Voice): Promise<void> {
  reportTo(voice, table);
  if (table.people.length > 0) table.run(true);
  while (!table.state.result) {
    const line = table.awaitsBot ? undefined : keyboard.peek();
    if (table.awaitsBot) {
      await playBot(table);
    } else if (line === undefined || waitsForTurn(line, table)) {
      await nextChange(table, keyboard);
    } else {
      keyboard.take();
      if (obey(line, table, voice) === "quit") return;
    }
  }
}

/** Reports how things stand, and then every step. */
function reportTo(voice: Voice, table: Table): void {
  const { turns, names, state } = table;
  if (voice === textVoice)
    voice.answer([
      `Golden Goal. ${names[0]} attacks 4,1 and ${names[1]} attacks 0,1. Type help for help.`,
    ]);
  const { connection } = table.session;
  if (connection)
    voice.answer([`You are Player ${connection.seat}, ${ofSeat(names, connection.seat)}.`]);
  // A peer may have moved already, and every action gets its line.
  const missed = connection ? turns : [];
  const isStart = turns.length === missed.length;
  voice.report(
    table,
    missed[0]?.before ?? state,
    isStart ? [{ type: "kick-off", seat: state.config.kickoff }] : [],
  );
  const report = (state: Table["state"], events: readonly PlainEvent[]): void => {
    // A match that fails is recorded as a resignation, but nobody has won it.
    if (!state.result || !hasFailed(connection)) voice.report(table, state, events);
  };
  for (const turn of missed) report(turn.state, turn.events);

  let reported = turns.length;
  let offer: string | undefined;
  table.subscribe(() => {
    const events = turns.length < reported ? [{ type: "undo" } as const] : turns[reported]?.events;
    reported = turns.length;
    if (events) report(table.state, events);
    if (table.drawOffer && table.drawOffer !== offer)
      voice.answer([`${table.drawOffer} Type draw to agree.`]);
    offer = table.drawOffer;
  });
}

async function playBot(table: Table): Promise<void> {
  // Two bots play as in a simulation: each action takes one second.
  if (table.people.length === 0) table.clock.set(table.clock.playedMs + 1000);
  table.playBot();
  table.referee();
  // Lets a closed pipe be noticed.
  await new Promise(setImmediate);
}

/** Only a person is asked: a script that keeps its pipe open expects the end of the match to be the end. */
async function agreesOnRematch(table: Table, keyboard: Keyboard, voice: Voice): Promise<boolean> {
  const { connection } = table.session;
  if (!connection || connection.status === "closed" || !table.state.result || !process.stdin.isTTY)
    return false;
  const ask = (): void => voice.answer(["Type rematch to play again, or quit."]);
  ask();
  while (table.session.connection && table.session.connection.status !== "closed") {
    const line = keyboard.peek();
    if (line === undefined) {
      await nextChange(table, keyboard);
      continue;
    }
    keyboard.take();
    const word = typeof line === "string" ? tidy(line) : "quit";
    if (["quit", "q", "exit"].includes(word)) return false;
    if (word === "rematch" || word === "r") connection.askForRematch();
    else if (word) ask();
  }
  return !table.session.connection;
}

function nextChange(...sources: readonly Observable[]): Promise<void> {
  return new Promise((resolve) => {
    const stops = sources.map((source) =>
      source.subscribe(() => {
        for (const stop of stops) stop();
        resolve();
      }),
    );
  });
}
