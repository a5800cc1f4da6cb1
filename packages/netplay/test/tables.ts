import { inputsOf, type Match, type Move, Playback, parseReplay, Recorder } from "@ballpark/core";
import type { ConnectionOf, Transport } from "../src/mod.ts";
import { type Meeting, type MeetingOptions, meet } from "../src/testing/mod.ts";
import { inTurn, type Play, type Tally, type TallyGame, together } from "./games.ts";

type Config = { readonly goal: number };
export type Side = ConnectionOf<TallyGame>;
export type Table = Meeting<Config, Tally, Play, never>;
export type Options = Partial<MeetingOptions<Config, Tally, Play, never>>;

export const live = (side: Side) => side.rollback;
export const turns = (side: Side) => side.turns;

export function turnTable(options: Options = {}): Promise<Table> {
  return meet({ game: inTurn, roundTripMs: 100, ...options });
}

/** A real-time match with both sides ready. */
export async function liveTable(options: Options = {}): Promise<Table> {
  const table = await meet({ game: together, roundTripMs: 100, ...options });
  table.host.pause(false);
  table.guest.pause(false);
  await table.pass(500);
  return table;
}

/** Runs both clocks of a real-time match. */
export async function tick(table: Table, ticks: number, p1: Play = "add", p2: Play = "add") {
  for (let done = 0; done < ticks; done++) {
    live(table.host).tick(p1);
    live(table.guest).tick(p2);
    await table.pass(20);
  }
}

/** Plays for whichever side has the turn. */
export async function takeTurn(table: Table, play: Play): Promise<void> {
  const { turn } = table.host.round.match.state;
  turns(turn === 1 ? table.host : table.guest).ask(inputsOf(turn, play));
  await table.pass(400);
}

export function movesOf(side: Side): Move<Play>[] {
  const moves: Move<Play>[] = [];
  side.round.match.watch({ onStep: (move) => moves.push(move) });
  return moves;
}

/** A transport that keeps what it is sent, and whose listener a test calls by hand. */
export function stub() {
  let listener: Parameters<Transport["listen"]>[0] | undefined;
  const end = {
    sent: [] as Record<string, unknown>[],
    isClosed: false,
    send: (text: string) => void end.sent.push(JSON.parse(text)),
    close() {
      end.isClosed = true;
    },
    listen(next: typeof listener) {
      listener = next;
    },
    hear: (value: unknown) =>
      listener?.onMessage(typeof value === "string" ? value : JSON.stringify(value)),
  };
  return end;
}

/** Records a match. The function gives the replay's text, once it has verified. */
export function replayOf(match: Match): () => string {
  let text = "";
  const recorder = new Recorder(match, (line) => (text += line));
  return () => {
    recorder.flush();
    new Playback(match.game, parseReplay(text));
    return text;
  };
}
