import { type Game, type Pair, REPLAY_LIMITS } from "@ballpark/core";
import { Connection } from "./connection.ts";
import { type Chains, isDealt, secretOf } from "./deals.ts";
import { demand, NetError } from "./errors.ts";
import { exchange, MORE, REFUSALS } from "./exchange.ts";
import type { WindowSize } from "./host.ts";
import { type Frame, NET_LIMITS, type Reply, type Request } from "./messages.ts";
import { MoveLog } from "./move-log.ts";
import { nameToSend } from "./names.ts";
import { type Complete, complete, type PeerOptions } from "./peer.ts";
import { addPage } from "./recall.ts";
import type { Terms } from "./rounds.ts";
import { newSecret } from "./secrets.ts";
import { keepTicket, readTicket, type TicketHolder, ticketText } from "./ticket.ts";
import { drop, type Transport } from "./transport.ts";

/** How to reach a host, and what this side can play. */
export interface JoinOptions<
  Config = unknown,
  State = unknown,
  Input extends string = string,
  Event = unknown,
  Result = unknown,
> extends PeerOptions {
  /** Opens a transport to the host. It is called again whenever the connection breaks. */
  readonly connect: () => Transport | Promise<Transport>;
  readonly code: string;
  readonly games: readonly Game<Config, State, Input, Event>[];
  /** For a host that fits the game to both screens; 80 × 24 by default. */
  readonly window?: WindowSize;
  /** With a ticket that the host knows, this side goes on where it was. Otherwise it joins anew. */
  readonly ticket?: TicketHolder | undefined;
  /** Whether a ticket takes the seat even from a guest that is connected, which is the default. */
  readonly takesOver?: boolean | undefined;
  /** Called when the host lets this side in, before any of its moves can arrive. `join` then resolves with its result. */
  readonly onJoin?: (connection: Connection<Config, State, Input, Event>) => Result;
}

type Joining<
  Config = unknown,
  State = unknown,
  Input extends string = string,
  Event = unknown,
  Result = unknown,
> = Complete<JoinOptions<Config, State, Input, Event, Result>> & {
  readonly onJoin: (connection: Connection<Config, State, Input, Event>) => Result;
};

/** What lets a guest resume. */
interface Pass {
  readonly token: string;
  readonly life: number;
}

const RETRY_MS = 500;

const CANNOT_START: Frame = {
  type: "data",
  number: 0,
  message: { type: "leave", why: "protocol" },
};

/** Joins a host, and gives the connection. It rejects with a {@link NetError} if refused, or with what `connect` throws. */
export async function join<
  Config,
  State,
  Input extends string,
  Event,
  Result = Connection<Config, State, Input, Event>,
>(given: JoinOptions<Config, State, Input, Event, Result>): Promise<NoInfer<Result>> {
  const { onJoin = (connection) => connection as Result } = given;
  const options = { ...complete(given), onJoin };
  const { token, memory, chains } = readTicket(options.ticket, options.code) ?? {};
  const reply = token && (await askToRejoin(token, options));
  if (!token || !memory || !reply) return joinAnew(options);

  const pass = { token, life: reply.life };
  const log = await recall(pass, reply.steps, options);
  const { match, round } = memory;
  demand(
    match !== reply.match || log.digest(round.settled) === round.digest,
    "changed the moves that were played",
  );
  const terms = { ...termsOf(reply, options.games, reply.names, chains, log), match: reply.match };
  const connection = new Connection(terms, options);
  return leavingOnError(connection, () => {
    const result = options.onJoin(connection);
    connection.rejoin(log.moves, reply, memory);
    keepConnected(connection, pass, chains, options);
    return result;
  });
}

/** How things stand, or nothing if the host does not know the ticket. */
async function askToRejoin(
  token: string,
  { connect, time, takesOver = true }: Pick<Joining, "connect" | "time" | "takesOver">,
): Promise<(Reply & { type: "rejoined" }) | undefined> {
  const transport = await connect();
  return exchange(transport, time, { type: "rejoin", token, takesOver }, (reply) => {
    demand(reply.type === "rejoined", "answered out of turn");
    drop(transport);
    return reply;
  }).catch((error) => {
    if (error instanceof NetError && error.kind === "gone") return undefined;
    throw error;
  });
}

/** The match's first moves. */
async function recall(
  pass: Pass,
  to: number,
  { connect, time }: Pick<Joining, "connect" | "time">,
): Promise<MoveLog> {
  demand(to <= REPLAY_LIMITS.steps, "miscounted moves");
  const log = new MoveLog();
  while (log.moves.length < to) {
    const request: Request = { type: "recall", ...pass, from: log.moves.length, to };
    const transport = await connect();
    await exchange(transport, time, request, (reply) => {
      demand(reply.type === "recalled", "answered out of turn");
      addPage(log, reply, to);
      return reply.isLast ? drop(transport) : MORE;
    });
  }
  return log;
}

async function joinAnew<Config, State, Input extends string, Event, Result>(
  options: Joining<Config, State, Input, Event, Result>,
  chains?: Chains,
): Promise<Result> {
  const { code, games, window = { width: 80, height: 24 }, time } = options;
  if (code.length > NET_LIMITS.codeLength) throw new NetError("code", REFUSALS.code);
  const name = nameToSend(options.name);
  const versions = Object.fromEntries(games.map(({ id, rulesVersion }) => [id, rulesVersion]));
  const transport = await options.connect();
  const secret = chains && secretOf(chains.root, 1);
  const opening = new MoveLog();
  return exchange<Result | Promise<Result>>(
    transport,
    time,
    { type: "hello", code, name, games: versions, window, secret },
    (reply) => {
      if (reply.type === "deal" && !chains) {
        drop(transport);
        return joinAnew(options, chainsFor(reply.anchor, options));
      }
      if (reply.type === "recalled") {
        addPage(opening, reply, NET_LIMITS.viewPieces);
        return MORE;
      }
      demand(reply.type === "welcome", "answered out of turn");
      let connection: Connection<Config, State, Input, Event>;
      try {
        connection = new Connection(
          termsOf(reply, games, [reply.name, name], chains, opening),
          options,
        );
      } catch (error) {
        // The host has let this side in, and would wait for it to come back.
        transport.send(JSON.stringify(CANNOT_START));
        throw error;
      }
      connection.link.attach(transport, 0);
      keepConnected(connection, { token: reply.token, life: 0 }, chains, options);
      return leavingOnError(connection, () => options.onJoin(connection));
    },
  );
}

/** They go into the ticket at once, so that a lost welcome gives neither side a second deal. */
function chainsFor(
  anchor: string,
  { ticket, code, entropy }: Pick<Joining, "ticket" | "code" | "entropy">,
): Chains {
  const { token, chains: earlier } = readTicket(ticket, code) ?? {};
  const chains = (!token && earlier) || { root: newSecret(entropy), anchor };
  const isSame = chains.anchor === anchor;
  ticket?.write(isSame ? ticketText({ chains }, code) : undefined);
  demand(isSame, "changed its deal after committing to it");
  return chains;
}

/** Nobody else holds the connection yet, and it would keep itself alive for ever. */
function leavingOnError<Result>(connection: Connection, work: () => Result): Result {
  try {
    return work();
  } catch (error) {
    connection.leave();
    throw error;
  }
}

function termsOf<Config, State, Input extends string, Event>(
  welcome: Reply & { type: "welcome" | "rejoined" },
  games: readonly Game<Config, State, Input, Event>[],
  names: Pair<string>,
  chains: Chains | undefined,
  log: MoveLog,
): Terms<Config, State, Input, Event> {
  const game = games.find(({ id }) => id === welcome.game);
  demand(game && !(game.view && game.realTime), "chose a game that was not offered");
  const config = configOf(game, welcome.config);
  demand(chains || !isDealt(game, config), "left this side out of the deal");
  const end = log.moves.findIndex(({ piece }) => piece?.endsWith("\n")) + 1;
  const opening = log.moves.slice(0, end).map(({ piece = "" }) => piece);
  const { seed, secret } = welcome;
  return { game, config, seed, seat: 2, names, chains, secret, opening };
}

function configOf<Config>(game: Game<Config>, offered: unknown): Config {
  try {
    const config = game.parseConfig(offered);
    if (!game.realTime || game.seats(game.start(config)).length === 2) return config;
  } catch {
    // The rules' message would quote the peer.
  }
  throw new NetError("protocol", "The host chose options that are not valid for two players.");
}

function keepConnected(
  connection: Connection,
  pass: Pass,
  chains: Chains | undefined,
  { connect, time, ticket, code }: Pick<Joining, "connect" | "time" | "ticket" | "code">,
): void {
  const { link } = connection;
  let isTrying = false;
  const attempt = async (): Promise<void> => {
    const transport = await connect();
    if (link.isClosed) return drop(transport);
    await exchange(
      transport,
      time,
      { type: "resume", ...pass, received: link.received },
      (reply) => {
        demand(reply.type === "resumed" && !link.isClosed, "answered out of turn");
        link.attach(transport, reply.received);
        // The host goes on when it hears that its answer got through.
        link.ping();
      },
    );
  };
  const retry = (): void => {
    isTrying = !link.isUp && !link.isClosed;
    if (!isTrying) return;
    attempt().then(retry, (error) => {
      if (error instanceof NetError && error.kind === "gone") link.fail(error);
      else time.after(RETRY_MS, retry);
    });
  };
  connection.subscribe(() => isTrying || retry());
  if (ticket) keepTicket(connection, { token: pass.token, chains }, ticket, code);
  retry();
}
