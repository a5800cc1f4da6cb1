// Hosting and joining, up to the moment that both players are in.

import { Host, isSameCode, join, type PeerOptions } from "@ballpark/netplay";
import type { Address, FieldNames, Platform } from "@ballpark/platform";
import { addressText, DEFAULT_PORT, messageOf, UsageError } from "@ballpark/platform";
import type { Context } from "../context.ts";
import { fileNameOf } from "../format.ts";
import type { GameEntry } from "../games/entry.ts";
import { windowToFit } from "../match/setup.ts";
import type { Joiner } from "./keep-trying.ts";
import { keepTrying, Unreachable } from "./keep-trying.ts";
import { OnlineGame } from "./online-game.ts";
import { withRemedy } from "./refusals.ts";
import { Audience, type Entrances, entrancesOf } from "./ways-in.ts";

export interface HostingOptions {
  readonly port?: number | undefined;
  readonly listen?: string | undefined;
  readonly code?: string | undefined;
  readonly watchCode?: string | undefined;
  /** Whether to serve the page too, which is the default. */
  readonly page?: boolean | undefined;
  /** Where friends open the page, if that is not where the host listens. */
  readonly url?: string | undefined;
  readonly isPlain?: boolean | undefined;
}

export interface Invitation {
  readonly entry: GameEntry;
  readonly entrances: Entrances;
  /** What else the friend needs to know, if the game is a plug-in. */
  readonly advice: readonly string[];
  readonly audience: Audience;
  readonly joined: Promise<OnlineGame>;
  /** Stops listening. It happens by itself when the connection ends. */
  close(): void;
}

/** No 0, O, 1, I or L, which are easily misread. Eight of these are about 40 bits. */
const CODE_LETTERS = "23456789ABCDEFGHJKMNPQRSTUVWXYZ";

const FLAGS: FieldNames = { port: "--port", listen: "--listen" };

function newCode({ entropy }: Platform): string {
  const numbers = new Uint32Array(8);
  entropy(new Uint8Array(numbers.buffer));
  const code = Array.from(numbers, (number) => CODE_LETTERS[number % CODE_LETTERS.length]).join("");
  return `${code.slice(0, 4)}-${code.slice(4)}`;
}

/** On a screen the player decides how long to wait. Scripts rely on the minute. */
function peerOptions({ platform, settings }: Context, isPlain = false): PeerOptions {
  const { time, entropy } = platform;
  const reconnectMs = isPlain ? undefined : Infinity;
  return { name: settings.current.name, time, entropy, reconnectMs };
}

export async function invite(
  context: Context,
  entry: GameEntry,
  config: object,
  options: HostingOptions,
  fields: FieldNames = FLAGS,
): Promise<Invitation> {
  const { platform } = context;
  // Spaces in a code make no difference.
  const code = (options.code ?? newCode(platform)).replace(/\s/g, "");
  if (entry.hidesInPicture && options.watchCode !== undefined)
    throw new UsageError(`${entry.title} takes no spectators, as it has secrets but no view.`);
  const watchCode = entry.hidesInPicture
    ? undefined
    : (options.watchCode ?? newCode(platform)).replace(/\s/g, "");
  if (watchCode !== undefined && isSameCode(code, watchCode))
    throw new UsageError(
      "--watch-code must differ from --code, or a spectator could take the seat.",
    );
  const { page = true, url } = options;
  if (url !== undefined && !page)
    throw new UsageError("--url is for the page, which --no-page turns off.");
  const audience = new Audience();
  let welcome: (game: OnlineGame) => void;
  const joined = new Promise<OnlineGame>((resolve) => {
    welcome = resolve;
  });
  const host = new Host({
    ...peerOptions(context, options.isPlain),
    game: entry.game,
    code,
    watchCode,
    onSpectators: (count) => audience.recount(count),
    config: (guest) => {
      const own = windowToFit(platform);
      return {
        ...config,
        ...entry.fitTo?.({
          width: Math.min(own.width, guest.width),
          height: Math.min(own.height, guest.height),
        }),
      };
    },
    onJoin: (connection) => {
      // The guest may yet have to come back for the last messages.
      connection.subscribe(() => connection.status === "closed" && connection.part().then(close));
      forgetExit();
      welcome(new OnlineGame(context, entry, connection, audience));
    },
  });
  const { path } = entry;
  const game = path ? { id: entry.game.id, path, refusalOf: host.refusalOf.bind(host) } : undefined;
  const listener = await platform.network.listen(
    {
      host: options.listen,
      port: options.port ?? DEFAULT_PORT,
      fields,
      page: page ? { url, game } : undefined,
    },
    (transport, address) => host.accept(transport, address),
  );
  // Spectators who came early would wait a minute for a host that went without a word.
  const forgetExit = platform.onExit(() => host.close());
  const close = (): void => {
    forgetExit();
    listener.close();
    host.close();
  };
  const codes = { join: code, watch: watchCode };
  const { whyNoPage } = listener;
  const entrances = entrancesOf(listener, codes, page && !whyNoPage, url);
  audience.wayIn = entrances[0].watch;
  const advice = [
    whyNoPage && `There is no link: ${whyNoPage}`,
    path && `A terminal needs the game too: --game ${fileNameOf(path)}`,
  ].filter((line) => line !== undefined);
  return { entry, entrances, advice, audience, joined, close };
}

export interface AcceptOptions extends Joiner {
  readonly isPlain?: boolean;
}

/** Holds a ticket's place until the host answers, as the seat may be this side's before it knows. */
const KNOCKED = "knocked";

/** Joins a host that offers one of these games, or goes back to the match of a stored ticket. */
export async function accept(
  context: Context,
  address: Address,
  code: string,
  entries: readonly GameEntry[],
  { isPlain = false, ...joiner }: AcceptOptions = {},
): Promise<OnlineGame> {
  const { network, time, page, ticketFor } = context.platform;
  const ticket = ticketFor?.(addressText(address));
  const hasVanished = ticket?.read() !== undefined;
  if (!hasVanished) ticket?.write(KNOCKED);
  const attempt = (): Promise<OnlineGame> =>
    join({
      ...peerOptions(context, isPlain),
      connect: () =>
        network.connect(address).catch((error) => {
          throw new Unreachable(messageOf(error));
        }),
      code,
      games: entries.map(({ game }) => game),
      window: windowToFit(context.platform),
      ticket,
      // A hidden tab stays connected. A second terminal may be somebody else's.
      takesOver: page !== undefined,
      onJoin: (connection) => {
        const entry = entries.find(({ game }) => game === connection.game) as GameEntry;
        return new OnlineGame(context, entry, connection);
      },
    });
  try {
    return await keepTrying(time, attempt, joiner, hasVanished);
  } catch (error) {
    if (ticket?.read() === KNOCKED) ticket.write(undefined);
    // A host that has let this side in is being told that it cannot play.
    await network.closed();
    throw withRemedy(error, { to: "join", host: addressText(address), isPlain }, context.platform);
  }
}
