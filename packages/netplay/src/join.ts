import type { Game, Move } from "@ballpark/core";
import { Connection, type PeerOptions, type Terms } from "./connection.ts";
import { demand, NetError } from "./errors.ts";
import { exchange, MORE, REFUSALS } from "./exchange.ts";
import type { WindowSize } from "./host.ts";
import { type Frame, NET_LIMITS, type Reply, type Request } from "./messages.ts";
import { MoveLog } from "./move-log.ts";
import { nameToSend } from "./names.ts";
import { addPage } from "./recall.ts";
import {
  keepTicket,
  type Pass,
  readTicket,
  type Ticket,
  type TicketHolder,
  ticketText,
} from "./ticket.ts";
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
  readonly connect: () => Promise<Transport>;
  readonly code: string;
  readonly games: readonly Game<Config, State, Input, Event>[];
  /** For a host that fits the game to both screens; 80 × 24 by default. */
  readonly window?: WindowSize;
  /** With a ticket that the host knows, this side goes on where it was. Otherwise it joins anew. */
  readonly ticket?: TicketHolder | undefined;
  /** Called when the host lets this side in, before any of its moves can arrive. `join` resolves with its result. */
  readonly onJoin: (connection: Connection<Config, State, Input, Event>) => Result;
}

const RETRY_MS = 500;

const CANNOT_START: Frame = {
  type: "data",
  number: 0,
  message: { type: "leave", why: "protocol" },
};

/** Joins a host. It rejects with a {@link NetError} if refused, or with what `connect` rejects with. */
export async function join<Config, State, Input extends string, Event, Result>(
  options: JoinOptions<Config, State, Input, Event, Result>,
): Promise<Result> {
  const { ticket: holder, games } = options;
  const kept = readTicket(holder?.read());
  const game = games.find(
    ({ id, rulesVersion }) => id === kept?.memory.game && rulesVersion === kept.memory.rulesVersion,
  );
  if (!holder || !kept || !game) return joinAnew(options);

  const { token, memory } = kept;
  const pass = { token, life: kept.life + 1 };
  holder.write(ticketText({ ...pass, memory }));
  const settled = await recall({ ...pass, memory }, options);
  if (!settled) {
    holder.write(undefined);
    return joinAnew(options);
  }
  const terms = { ...memory.terms, game, config: memory.terms.config as Config };
  const connection = new Connection(terms, options);
  return leavingOnError(connection, () => {
    const result = options.onJoin(connection);
    connection.restore(settled, memory);
    keepConnected(connection, pass, options);
    return result;
  });
}

/** The ticket's settled moves, or nothing if the host does not know the ticket. */
async function recall(
  { token, life, memory }: Ticket,
  { connect, time }: Pick<JoinOptions, "connect" | "time">,
): Promise<readonly Move[] | undefined> {
  const { received, acknowledged, outbox } = memory.link;
  const [round, to, sent] = [
    memory.terms.round,
    memory.round.settled,
    acknowledged + outbox.length,
  ];
  const log = new MoveLog();
  try {
    do {
      const from = log.moves.length;
      const request: Request = { type: "recall", token, life, received, sent, round, from, to };
      const transport = await connect();
      await exchange(transport, time, request, (reply) => {
        demand(reply.type === "recalled", "answered out of turn");
        addPage(log, reply, to);
        return reply.isLast ? drop(transport) : MORE;
      });
    } while (log.moves.length < to);
  } catch (error) {
    // A release that does not know `recall` takes it for another version.
    if (error instanceof NetError && ["gone", "version"].includes(error.kind)) return undefined;
    throw error;
  }
  demand(log.digest(to) === memory.digest, "changed the moves that were played");
  return log.moves;
}

async function joinAnew<Config, State, Input extends string, Event, Result>(
  options: JoinOptions<Config, State, Input, Event, Result>,
): Promise<Result> {
  const { code, games, window = { width: 80, height: 24 }, time } = options;
  if (code.length > NET_LIMITS.codeLength) throw new NetError("code", REFUSALS.code);
  const name = nameToSend(options.name);
  const versions = Object.fromEntries(games.map(({ id, rulesVersion }) => [id, rulesVersion]));
  const transport = await options.connect();
  return exchange(
    transport,
    time,
    {
      type: "hello",
      code,
      name,
      games: versions,
      window,
      knowsBye: true,
      knowsName: true,
      knowsKeys: true,
    },
    (reply) => {
      demand(reply.type === "welcome", "answered out of turn");
      let connection: Connection<Config, State, Input, Event>;
      try {
        connection = new Connection(termsOf(reply, games, name), options);
      } catch (error) {
        // The host has let this side in, and would wait a minute for it to come back.
        transport.send(JSON.stringify(CANNOT_START));
        throw error;
      }
      connection.link.attach(transport, 0);
      keepConnected(connection, { token: reply.token, life: 0 }, options);
      return leavingOnError(connection, () => options.onJoin(connection));
    },
  );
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
  welcome: Reply & { type: "welcome" },
  games: readonly Game<Config, State, Input, Event>[],
  name: string,
): Terms<Config, State, Input, Event> {
  const game = games.find(({ id }) => id === welcome.game);
  demand(game, "chose a game that was not offered");
  return {
    game,
    config: configOf(game, welcome.config),
    seed: welcome.seed,
    seat: 2,
    names: [welcome.name, name],
    knowsBye: welcome.knowsBye === true,
    knowsName: welcome.knowsName === true,
  };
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
  { connect, time, ticket }: Pick<JoinOptions, "connect" | "time" | "ticket">,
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
  if (ticket) keepTicket(connection, pass, ticket);
  retry();
}
