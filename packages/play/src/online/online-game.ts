import { printable } from "@ballpark/ascii-renderer";
import { ofSeat, otherSeat, type Pair, withSeat } from "@ballpark/core";
import { type Connection, FalsePlay } from "@ballpark/netplay";
import { Observable } from "@ballpark/platform";
import type { Context } from "../context.ts";
import type { GameEntry } from "../games/entry.ts";
import { HUMAN, REMOTE } from "../match/participants.ts";
import { RecordedMatch } from "../match/recorded-match.ts";
import { leftBehind, twinOf } from "./left-behind.ts";
import type { Audience } from "./ways-in.ts";

/** A connection, with a recording of each of its matches from the very first step. */
export class OnlineGame extends Observable {
  readonly entry: GameEntry;
  readonly connection: Connection;
  /** The spectators, on the host's side. */
  readonly audience: Audience | undefined;
  recorded: RecordedMatch;
  readonly #context: Context;
  #wasOver = false;
  #isClosed = false;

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
    const { error, verdict, hasMoved, seat } = this.connection;
    const { path } = this.entry;
    if (hasMoved)
      return new Error(
        this.#context.platform.page
          ? "It has moved to another tab. Reload this one to bring it back."
          : "It has moved to another terminal.",
      );
    const isFalse = error instanceof FalsePlay;
    if (verdict && verdict.by !== seat && !isFalse) return new Error(verdictNews(this.connection));
    if (error?.kind !== "diverged")
      return error?.kind === "left" || this.#wasOver ? undefined : error;
    const news = isFalse
      ? `The match against ${peerName(this.connection)} does not stand. ${error.message}`
      : error.message;
    if (path === undefined) return new Error(news);
    return new Error(
      `${news} Is ${path} the same on both sides? See: ballpark games check ${path}`,
    );
  }

  /** This side cannot go on, through no choice of the player's, so the match is no defeat. */
  abandon(): void {
    this.connection.callOff();
    // A game that has failed cannot be trusted with the moves that are on their way.
    this.connection.leave();
  }

  /** Says goodbye. It resolves when both sides have the same replay, or when that is given up. */
  async leave(): Promise<void> {
    // Nobody resigns to a player who is not there.
    if (this.connection.isWaitLong) this.connection.callOff();
    await this.connection.part();
    await this.#context.platform.network.closed();
  }

  #record(isRematch = false): RecordedMatch {
    const { connection } = this;
    const participants = withSeat<{ who: string }>([REMOTE, REMOTE], connection.seat, {
      who: HUMAN,
    });
    const { game, seed } = connection.round.match;
    const setup = {
      config: connection.round.match.config as object,
      participants,
      names: namesIn(connection),
      isRematch,
      past: connection.hasRejoined ? leftBehind(this.#context, game.id, seed) : undefined,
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
    this.#storeIfRevealed();
    if (status === "closed") this.#conclude();
    else this.#wasOver = round.match.winner !== null;
    this.changed();
  }

  #storeIfRevealed(): void {
    const { round, game, hasRejoined } = this.connection;
    const revealed = this.recorded.isVeiled && round.revealed;
    if (!revealed) return;
    const past = hasRejoined ? leftBehind(this.#context, game.id, revealed.seed) : undefined;
    this.recorded.reveal(revealed, past);
  }

  #conclude(): void {
    const { connection, recorded } = this;
    const { verdict, hasMoved, seat } = connection;
    const isVoid = verdict ? !verdict.isClaim : this.failure !== undefined;
    // A guest that wakes when its host has gone is not told that it has moved.
    const hasTwin = (): boolean =>
      seat === 2 && twinOf(this.#context, recorded.match.seed, recorded.path) !== undefined;
    if (hasMoved || (isVoid && hasTwin())) recorded.discard();
    else if (isVoid) recorded.tag("abandoned");
    else if (verdict) recorded.tag("claimed");
    if (this.#isClosed) return;
    this.#isClosed = true;
    // Until the last message, the other side may yet say that it has claimed the match too.
    void connection.part().then(() => {
      recorded.close();
      if (
        recorded.isVeiled &&
        recorded.match.steps > 0 &&
        !hasMoved &&
        !(connection.error instanceof FalsePlay)
      )
        this.#context.notices.tell(
          `This match is not saved, as it ended before ${peerName(connection)}'s side had shown its secrets.`,
          "secrets",
        );
    });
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

/** Who stopped waiting, and what came of it. */
export function verdictNews(connection: Connection): string | undefined {
  const { verdict, seat } = connection;
  const peer = peerName(connection);
  if (!verdict) return undefined;
  if (verdict.by === seat)
    return verdict.isClaim ? `You win, as ${peer} was away.` : "The match is called off.";
  return verdict.isClaim
    ? `${peer} has claimed the win, as you were away.`
    : `The match was called off on ${peer}'s side.`;
}

/** What the other player or the line is doing, when it is anything but playing. */
export function peerNews(connection: Connection): string | undefined {
  const { status, error, paused, wantsRematch, round } = connection;
  const peer = peerName(connection);
  // After a match, the news shares a row with the keys.
  const isOver = round.match.winner !== null;
  if (status === "reconnecting")
    return isOver ? "Reconnecting..." : "Connection lost. Reconnecting...";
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
