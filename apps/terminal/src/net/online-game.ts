import { printable } from "@ballpark/ascii-renderer";
import { ofSeat, otherSeat, type Pair, withSeat } from "@ballpark/core";
import type { Connection } from "@ballpark/netplay";
import type { AnyEntry } from "../games/entry.ts";
import { HUMAN, REMOTE } from "../games/players.ts";
import { Session } from "../games/session.ts";
import { Observable } from "../observable.ts";
import type { Settings } from "../settings.ts";

type AnyConnection = Connection<unknown, unknown, string, unknown>;

/** A connection, with a recorded session for each of its matches from the very first step. */
export class OnlineGame extends Observable {
  readonly entry: AnyEntry;
  readonly connection: AnyConnection;
  session: Session<unknown, unknown, string, unknown>;
  readonly #settings: Settings;
  #wasOver = false;
  #wasCutOff = false;

  constructor(entry: AnyEntry, connection: AnyConnection, settings: Settings) {
    super();
    this.entry = entry;
    this.connection = connection;
    this.#settings = settings;
    this.session = this.#newSession();
    connection.subscribe(() => this.#follow());
  }

  /** Why the match was cut short, unless it was by a player's own choice. */
  get failure(): Error | undefined {
    const { error } = this.connection;
    return error && error.kind !== "left" && (!this.#wasOver || error.kind === "diverged")
      ? error
      : undefined;
  }

  #newSession(): this["session"] {
    const { connection } = this;
    const sitters = withSeat<{ who: string }>([REMOTE, REMOTE], connection.seat, { who: HUMAN });
    const setup = {
      config: connection.round.match.config as object,
      sitters,
      names: namesIn(connection),
    };
    return new Session(this.entry.game, setup, this.#settings, connection);
  }

  #follow(): void {
    const { round, status } = this.connection;
    if (round.match !== this.session.match) {
      this.session.close();
      this.session = this.#newSession();
    }
    if (status === "closed") {
      // Giving up on a dead line is no more a defeat than waiting the whole minute for it.
      if (this.failure || this.#wasCutOff) this.session.tag("abandoned");
      this.session.close();
    } else {
      this.#wasOver = round.match.winner !== null;
      this.#wasCutOff = status === "reconnecting" && !this.#wasOver;
    }
    this.changed();
  }
}

function namesIn({ names }: Pick<AnyConnection, "names">): Pair<string> {
  const [host, guest] = [
    printable(names[0]).trim() || "Host",
    printable(names[1]).trim() || "Guest",
  ];
  return [host, guest === host ? `${guest} 2` : guest];
}

/** What the other player or the line is doing, when it is anything but playing. */
export function peerNews<Config, State, Input extends string, Event>(
  connection: Connection<Config, State, Input, Event>,
): string | undefined {
  const { status, error, paused, wantsRematch, round, seat } = connection;
  const peer = printable(ofSeat(namesIn(connection), otherSeat(seat)), 16, "...");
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
