import type { Game } from "@ballpark/core";
import { Connection } from "./connection.ts";
import { isDealt, secretOf } from "./deals.ts";
import { NetError, type Refusal } from "./errors.ts";
import { newKeyedSeed } from "./keyed-match.ts";
import { decode, OPENING, PROTOCOL, REQUEST, type Reply, type Request } from "./messages.ts";
import { nameToSend } from "./names.ts";
import { type Complete, complete, type PeerOptions } from "./peer.ts";
import { pagesOf } from "./recall.ts";
import { checkCode, GuessLimiter, isSameSecret, newSecret } from "./secrets.ts";
import { WATCH_LIMITS } from "./spectators/bulletins.ts";
import { Gallery } from "./spectators/gallery.ts";
import { drop, type Transport } from "./transport.ts";

/** The size of a player's screen, in cells. */
export interface WindowSize {
  readonly width: number;
  readonly height: number;
}

/** What a {@link Host} offers. */
export interface HostOptions<
  Config = unknown,
  State = unknown,
  Input extends string = string,
  Event = unknown,
> extends PeerOptions {
  readonly game: Game<Config, State, Input, Event>;
  /** What a guest must know. Case, spaces and dashes make no difference. */
  readonly code: string;
  /** What a spectator must know. It takes no seat. Without one, nobody can watch. */
  readonly watchCode?: string | undefined;
  /** Called when the number of spectators changes. */
  readonly onSpectators?: (count: number) => void;
  /** The match's config; the game's defaults without it. The window is whatever the guest claims: if it gives no valid config, the guest is refused. */
  readonly config?: ((guestWindow: WindowSize) => Partial<Config>) | undefined;
  /** Called once, when a guest is let in. */
  readonly onJoin: (connection: Connection<Config, State, Input, Event>) => void;
}

type Hello = Request & { type: "hello" };

interface Guest {
  readonly hello: Hello;
  readonly welcome: Reply & { type: "welcome" };
  /** In a game with secrets, its first view. */
  readonly opening: readonly Reply[];
  readonly connection: Connection;
  /** How often it has come back from a ticket. Earlier lives are turned away. */
  life: number;
}

const GREETING_WAIT_MS = 5000;
const MAX_UNGREETED = 32;

/** The door of a match: it lets one guest in, lets that guest back in, and turns the rest away. */
export class Host<
  Config = unknown,
  State = unknown,
  Input extends string = string,
  Event = unknown,
> {
  readonly #options: Complete<HostOptions<Config, State, Input, Event>>;
  readonly #guesses: GuessLimiter;
  /** Transports that have not spoken yet, oldest first, with the way to cancel each one's time-out. */
  readonly #ungreeted = new Map<Transport, () => void>();
  readonly #gallery: Gallery | undefined;
  #guest: Guest | undefined;
  /** Where its deals come from, once a guest has asked for a game that has them. */
  #root: string | undefined;

  /** Makes a host. It opens nothing: give it each incoming transport. */
  constructor(options: HostOptions<Config, State, Input, Event>) {
    checkCode(options.code, "join");
    if (options.game.view && options.game.realTime)
      throw new RangeError(
        `${options.game.id} cannot be played over a network: in real time each side needs the whole state, and this game's view keeps part of it secret.`,
      );
    this.#options = complete(options);
    if (options.watchCode !== undefined)
      this.#gallery = new Gallery(options.watchCode, this.#options);
    this.#guesses = new GuessLimiter(this.#options.time);
  }

  /** Takes an incoming transport. Wrong codes are counted by `address`. */
  accept(transport: Transport, address: string): void {
    const [oldest] = this.#ungreeted.keys();
    // Room for every spectator at once, so that they cannot push the guest off the doorstep.
    const room = MAX_UNGREETED + (this.#gallery ? WATCH_LIMITS.spectators : 0);
    if (oldest && this.#ungreeted.size >= room) this.#dismiss(oldest);
    this.#ungreeted.set(
      transport,
      this.#options.time.after(GREETING_WAIT_MS, () => this.#dismiss(transport)),
    );
    transport.listen({
      onClose: () => this.#dismiss(transport),
      onMessage: (text) => {
        this.#forget(transport);
        const refusal = this.#answer(transport, address, text);
        if (!refusal) return;
        reply(transport, { type: "refused", reason: refusal });
        drop(transport);
      },
    });
  }

  /** Checks a code that came by another way than a transport. A wrong one counts against the same limit. */
  refusalOf(to: "join" | "watch", code: string, address: string): "code" | "slow-down" | undefined {
    if (to === "join") return this.#guesses.refusalOf(code, this.#options.code, address);
    return this.#gallery ? this.#gallery.refusalOf(code, address) : "code";
  }

  /** Drops everyone who is still at the door, and the spectators. The guest's connection is its own to leave. */
  close(): void {
    this.#gallery?.close();
    for (const transport of [...this.#ungreeted.keys()]) this.#dismiss(transport);
  }

  #answer(transport: Transport, address: string, text: string): Refusal | undefined {
    const request = readRequest(text);
    if (!request) return this.#gallery ? this.#gallery.admit(transport, address, text) : "version";
    if (request.type !== "hello") return this.#answerGuest(transport, request);
    const refusal = this.refusalOf("join", request.code, address);
    if (refusal) return refusal;
    const { game } = this.#options;
    if (this.#guest && !hasMissedWelcome(this.#guest, request)) return "full";
    if (!Object.hasOwn(request.games, game.id)) return "game";
    if (request.games[game.id] !== game.rulesVersion) return "version";
    const config = this.#configFor(request.window);
    if (config === undefined) return "game";
    if (isDealt(game, config)) this.#root ??= newSecret(this.#options.entropy);
    if (this.#root && !request.secret) {
      reply(transport, { type: "deal", anchor: secretOf(this.#root, 0) });
      drop(transport);
    } else if (!this.#guest) {
      this.#letIn(transport, request, config);
    } else if (request.secret === this.#guest.hello.secret) {
      greet(transport, this.#guest);
      this.#guest.connection.link.attach(transport, 0, { onTrial: true });
    } else {
      return "full";
    }
    return undefined;
  }

  #configFor(window: WindowSize): Config | undefined {
    try {
      return this.#options.game.parseConfig(this.#options.config?.(window) ?? {});
    } catch {
      return undefined;
    }
  }

  #letIn(transport: Transport, hello: Hello, config: Config): void {
    const { game, entropy, onJoin } = this.#options;
    const name = nameToSend(this.#options.name);
    const token = newSecret(entropy);
    const isKeyed = this.#gallery && game.realTime;
    const seed = isKeyed ? newKeyedSeed(entropy) : newSecret(entropy).slice(0, 16);
    const { secret } = hello;
    const chains = this.#root && secret ? { root: this.#root, anchor: secret } : undefined;
    const connection = new Connection(
      { game, config, seed, seat: 1, names: [name, hello.name], chains, secret },
      this.#options,
    );
    const welcome: Guest["welcome"] = {
      type: "welcome",
      token,
      name,
      game: game.id,
      config: config as Record<string, unknown>,
      seed,
      secret: connection.rounds.openSecret(1),
    };
    const { moves } = connection.round.log;
    const opening = game.view ? pagesOf(moves, 0, moves.length) : [];
    this.#guest = { hello, welcome, opening, connection, life: 0 };
    this.#gallery?.follow(connection);
    greet(transport, this.#guest);
    connection.link.attach(transport, 0);
    onJoin(connection);
  }

  /** A token cannot be guessed, so it is not subject to the limit, and guessers cannot lock the guest out. */
  #answerGuest(transport: Transport, request: Exclude<Request, Hello>): Refusal | undefined {
    const guest = this.#guest;
    if (!guest || !isSameSecret(request.token, guest.welcome.token)) return "gone";
    const { link, round } = guest.connection;
    if (request.type !== "rejoin" && request.life < guest.life) {
      reply(transport, { type: "moved" });
    } else if (link.isClosed) {
      return "gone";
    } else if (request.type === "rejoin") {
      if (link.isUp && !request.takesOver) return "full";
      reply(transport, restarted(guest));
    } else if (request.type === "recall") {
      const { moves } = round.log;
      if (request.to > moves.length) return "gone";
      for (const page of pagesOf(moves, request.from, request.to)) reply(transport, page);
    } else {
      // An attempt that the guest gave up on may arrive after the one that got through.
      if (!link.canResumeFrom(request.received)) return "gone";
      reply(transport, { type: "resumed", received: link.received });
      link.attach(transport, request.received, { onTrial: true });
      return undefined;
    }
    drop(transport);
    return undefined;
  }

  #forget(transport: Transport): void {
    this.#ungreeted.get(transport)?.();
    this.#ungreeted.delete(transport);
  }

  #dismiss(transport: Transport): void {
    this.#forget(transport);
    drop(transport);
  }
}

function greet(transport: Transport, { opening, welcome }: Guest): void {
  for (const message of [...opening, welcome]) reply(transport, message);
}

/** Gives a guest with a ticket a new life, and tells it how things stand. It then recalls the moves, and resumes. */
function restarted(guest: Guest): Reply {
  const { connection, welcome } = guest;
  const { names, round, rounds } = connection;
  return {
    type: "rejoined",
    life: ++guest.life,
    names: [...names],
    game: welcome.game,
    config: round.match.config as Record<string, unknown>,
    seed: welcome.seed,
    secret: rounds.openSecret(rounds.count),
    ...connection.restart(),
  };
}

/** Whether this may be the same guest again, whose line broke before it had said a word. */
function hasMissedWelcome({ hello, connection, life }: Guest, again: Hello): boolean {
  const { link, status } = connection;
  const isSame = again.name === hello.name;
  const hasSpoken = link.hasHeard || life > 0;
  return isSame && status === "reconnecting" && !hasSpoken && link.canResumeFrom(0);
}

/** `undefined` for anything that is not a request in this version of the protocol. */
function readRequest(text: string): Request | undefined {
  try {
    return decode(OPENING, text).protocol === PROTOCOL ? decode(REQUEST, text) : undefined;
  } catch (error) {
    if (error instanceof NetError) return undefined;
    throw error;
  }
}

function reply(transport: Transport, message: Reply): void {
  transport.send(JSON.stringify({ protocol: PROTOCOL, ...message }));
}
