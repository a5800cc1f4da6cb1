import type { Game } from "@ballpark/core";
import type { Connection } from "../connection.ts";
import { NetError, type Refusal } from "../errors.ts";
import { decode, PROTOCOL } from "../messages.ts";
import type { Complete, PeerOptions } from "../peer.ts";
import { checkCode, GuessLimiter, isSameCode, newSecret } from "../secrets.ts";
import type { Transport } from "../transport.ts";
import { VeiledHost } from "../veiled/veiled-turns.ts";
import { encode, type PlayStatus, WATCH, WATCH_LIMITS, type WatchEnding } from "./bulletins.ts";
import { Feed } from "./feed.ts";
import { type Log, MatchLog } from "./match-log.ts";
import { VeiledLog } from "./veiled-log.ts";

/** Spectators are served by a timer of their own, never from inside a player's step. */
const ROUND_MS = 50;
/** For each spectator, so that many latecomers at once make no long pause. */
const TEXTS_PER_ROUND = 2;
const STATUS_EVERY_MS = 1000;

interface GalleryOptions extends Complete<PeerOptions> {
  readonly game: Game;
  readonly code: string;
  readonly onSpectators?: (count: number) => void;
}

/** A host's spectators: it lets them in, and tells them what the players have confirmed. */
export class Gallery {
  readonly #options: GalleryOptions;
  readonly #watchCode: string;
  /** Not the door's, or wrong watch codes would keep the guest waiting. */
  readonly #guesses: GuessLimiter;
  readonly #feeds = new Set<Feed>();
  #connection: Connection | undefined;
  #log: Log | undefined;
  #ending: WatchEnding | undefined;
  #status = { text: "", at: 0 };
  #cancelRound: (() => void) | undefined;

  constructor(watchCode: string, options: GalleryOptions) {
    checkCode(watchCode, "watch");
    if (isSameCode(watchCode, options.code))
      throw new RangeError("The watch code must differ from the join code");
    this.#watchCode = watchCode;
    this.#options = options;
    this.#guesses = new GuessLimiter(options.time);
  }

  /** Takes a transport whose first text is no player's, or says why not. */
  admit(transport: Transport, address: string, text: string): Refusal | undefined {
    const refusal = this.#whyNot(address, text);
    if (refusal) return refusal;
    const { game, time } = this.#options;
    transport.send(JSON.stringify({ protocol: PROTOCOL, type: "watching", game: game.id }));
    const feed: Feed = new Feed(transport, time, () => this.#remove(feed));
    if (this.#ending) {
      feed.close(encode({ type: "end", why: this.#ending }));
      return undefined;
    }
    this.#feeds.add(feed);
    this.#cancelRound ??= time.after(ROUND_MS, () => this.#serve());
    this.#options.onSpectators?.(this.#feeds.size);
    return undefined;
  }

  refusalOf(code: string, address: string): "code" | "slow-down" | undefined {
    return this.#guesses.refusalOf(code, this.#watchCode, address);
  }

  /** Follows the players, from before their first move. */
  follow(connection: Connection): void {
    this.#connection = connection;
    const keepUp = (): void => {
      const { round, names, status } = connection;
      if (round.match !== this.#log?.match) {
        const id = newSecret(this.#options.entropy).slice(0, 16);
        this.#log =
          round instanceof VeiledHost
            ? new VeiledLog(round.veil, id)
            : new MatchLog(round.match, id);
      }
      this.#log.name(names);
      if (status === "closed") this.close(endingOf(connection));
    };
    keepUp();
    connection.subscribe(keepUp);
  }

  /** Sends the last moves and the reason at once, as the program may be about to end. */
  close(why: WatchEnding = "closed"): void {
    this.#ending ??= why;
    const end = encode({ type: "end", why: this.#ending });
    const log = this.#log;
    // Any other end has a resignation that is only for the replays.
    const isPlayedOut = why === "left" || why === "closed";
    if (log instanceof VeiledLog && !isPlayedOut) log.cutShort();
    for (const feed of [...this.#feeds]) {
      if (log && (isPlayedOut || log instanceof VeiledLog))
        feed.catchUp(log, WATCH_LIMITS.unconfirmed);
      this.#remove(feed, end);
    }
  }

  #whyNot(address: string, text: string): Refusal | undefined {
    const request = readWatch(text);
    if (!request) return "version";
    const refusal = this.refusalOf(request.code, address);
    if (refusal) return refusal;
    const { id, rulesVersion } = this.#options.game;
    if (!Object.hasOwn(request.games, id)) return "game";
    if (request.games[id] !== rulesVersion) return "version";
    return this.#feeds.size >= WATCH_LIMITS.spectators ? "full" : undefined;
  }

  #serve(): void {
    const { time } = this.#options;
    this.#cancelRound = time.after(ROUND_MS, () => this.#serve());
    const text = encode({ type: "status", play: this.#play, spectators: this.#feeds.size });
    const isNews = text !== this.#status.text || time.now() - this.#status.at >= STATUS_EVERY_MS;
    if (isNews) this.#status = { text, at: time.now() };
    for (const feed of this.#feeds) {
      if (this.#log) feed.catchUp(this.#log, TEXTS_PER_ROUND);
      if (isNews) feed.tell(text);
      if (feed.isStalled) this.#remove(feed);
    }
  }

  get #play(): PlayStatus {
    if (!this.#connection) return "waiting";
    const { status, paused } = this.#connection;
    if (status !== "connected") return "offline";
    return paused.local || paused.remote ? "paused" : "on";
  }

  #remove(feed: Feed, lastWords?: string): void {
    if (!this.#feeds.delete(feed)) return;
    feed.close(lastWords);
    if (this.#feeds.size === 0) {
      this.#cancelRound?.();
      this.#cancelRound = undefined;
    }
    this.#options.onSpectators?.(this.#feeds.size);
  }
}

function endingOf({ error, verdict }: Connection): WatchEnding {
  if (verdict && error?.kind !== "lost")
    return verdict.isClaim ? `claimed-${verdict.by}` : "called-off";
  return !error || error.kind === "left" ? "left" : "abandoned";
}

function readWatch(text: string): { code: string; games: Record<string, number> } | undefined {
  try {
    return decode(WATCH, text);
  } catch (error) {
    if (error instanceof NetError) return undefined;
    throw error;
  }
}
