import { printable } from "@ballpark/ascii-renderer";
import { ofSeat, otherSeat, type Pair, withSeat } from "@ballpark/core";
import type { Connection } from "@ballpark/netplay";
import type { Context } from "../context.ts";
import type { GameEntry } from "../games/entry.ts";
import { HUMAN, REMOTE } from "../match/participants.ts";
import { RecordedMatch } from "../match/recorded-match.ts";
import { Observable } from "../observable.ts";
import type { Audience } from "./audience.ts";
import { leftBehind } from "./left-behind.ts";

/** A connection, with a recording of each of its matches from the very first step. */
export class OnlineGame extends Observable {
  readonly entry: GameEntry;
  readonly connection: Connection;
  /** The spectators, on the host's side. */
  readonly audience: Audience | undefined;
  recorded: RecordedMatch;
  readonly #context: Context;
  #wasOver = false;
  #wasCutOff = false;
  #isAbandoned = false;

  constructor(context: Context, entry: GameEntry, connection: Connection, audience?: Audience) {
    super();
    this.audience = audience;
    this.entry = entry;
    this.connection = connection;
    this.#context = context;
    // Before any recording closes itself, so that an exit in mid-goodbye still ends the replay.
    const forgetExit = context.platform.onExit(() => connection.leave());
    this.recorded = this.#record();
    connection.subscribe(() => connection.status === "closed" && forgetExit());
    connection.subscribe(() => this.#follow());
  }

  /** Why the match was cut short, unless it was by a player's own choice. */
  get failure(): Error | undefined {
    const { error } = this.connection;
    const { path } = this.entry;
    if (error?.kind === "gone" && this.#context.platform.page && !this.#wasOver)
      return new Error("It has moved to another tab, or the host has ended it.");
    if (error?.kind !== "diverged")
      return error?.kind === "left" || this.#wasOver ? undefined : error;
    if (path === undefined) return error;
    return new Error(
      `${error.message} Is ${path} the same on both sides? See: ballpark games check ${path}`,
    );
  }

  /** This side cannot go on, through no choice of the player's, so the match is no defeat. */
  abandon(): void {
    this.#isAbandoned = true;
    if (this.recorded.match.winner === null) this.recorded.tag("abandoned");
  }

  /** Says goodbye. It resolves when both sides have the same replay, or when that is given up. */
  async leave(): Promise<void> {
    // A game that has failed cannot be trusted with the moves that are on their way.
    if (this.#isAbandoned) this.connection.leave();
    await this.connection.part();
    await this.#context.platform.network.closed();
  }

  #record(isRematch = false): RecordedMatch {
    const { connection } = this;
    const participants = withSeat<{ who: string }>([REMOTE, REMOTE], connection.seat, {
      who: HUMAN,
    });
    const isBack = connection.hasRejoined && !isRematch;
    const setup = {
      config: connection.round.match.config as object,
      participants,
      names: namesIn(connection),
      isRematch,
      past: isBack ? leftBehind(this.#context, connection.round.match.seed) : undefined,
    };
    return new RecordedMatch(this.#context, this.entry, setup, connection);
  }

  #follow(): void {
    const { round, status } = this.connection;
    if (round.match !== this.recorded.match) {
      this.recorded.close();
      this.recorded = this.#record(true);
    }
    this.recorded.rename(namesIn(this.connection));
    if (status === "closed") {
      // Giving up on a dead line is no more a defeat than waiting the whole minute for it.
      if (this.failure || this.#wasCutOff) this.recorded.tag("abandoned");
      this.recorded.close();
    } else {
      this.#wasOver = round.match.winner !== null;
      this.#wasCutOff = status === "reconnecting" && !this.#wasOver;
    }
    this.changed();
  }
}

export function namesIn({ names }: Pick<Connection, "names">): Pair<string> {
  const [host, guest] = [
    printable(names[0]).trim() || "Host",
    printable(names[1]).trim() || "Guest",
  ];
  return [host, guest === host ? `${guest} 2` : guest];
}

export function peerName(connection: Connection): string {
  return printable(ofSeat(namesIn(connection), otherSeat(connection.seat)), 16, "...");
}

/** What the other player or the line is doing, when it is anything but playing. */
export function peerNews(connection: Connection): string | undefined {
  const { status, error, paused, wantsRematch, round } = connection;
  const peer = peerName(connection);
  // After a match, the news shares a row with the keys.
  const isOver = round.match.winner !== null;
  if (status === "reconnecting")
    return isOver ? "Reconnecting..." : "Connection lost. Reconnecting for up to a minute...";
  if (status === "closed")
    return error && (error.kind === "left" ? `${peer} has left.` : "The connection has ended.");
  if (wantsRematch.remote) return `${peer} wants a rematch.`;
  if (wantsRematch.local) return `Waiting for ${peer}...`;
  if (!paused.remote || isOver) return undefined;
  return round.match.game.realTime && round.match.steps === 0
    ? `Waiting for ${peer} to be ready...`
    : `${peer} has paused the game.`;
}

/** The state of the line, in a few words. */
export function pingNote({ status, pingMs }: Connection): string {
  if (status !== "connected") return "offline";
  return `ping ${pingMs === undefined ? "?" : Math.round(pingMs)} ms`;
}
