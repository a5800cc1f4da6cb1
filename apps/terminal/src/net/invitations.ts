// Hosting and joining, up to the moment that both players are in.
import { randomFillSync, randomInt } from "node:crypto";
import { Host, join, NetError, type PeerOptions } from "@ballpark/netplay";
import type { AnyEntry } from "../games/entry.ts";
import type { Settings } from "../settings.ts";
import { windowSize } from "../shell/require-terminal.ts";
import { systemTime } from "../system-time.ts";
import { type Address, addressText, DEFAULT_PORT, reachableHost } from "./address.ts";
import { OnlineGame } from "./online-game.ts";
import { connect, type FieldNames, listen } from "./sockets.ts";

export { socketsClosed } from "./sockets.ts";

export interface HostingOptions {
  readonly port?: number | undefined;
  readonly listen?: string | undefined;
  readonly code?: string | undefined;
}

export interface Invitation {
  /** What the friend types after the command's name. */
  readonly joinArguments: string;
  readonly joined: Promise<OnlineGame>;
  /** Stops listening. It happens by itself when the connection ends. */
  close(): void;
}

/** No 0, O, 1, I or L, which are easily misread. Eight of these are about 40 bits. */
const CODE_LETTERS = "23456789ABCDEFGHJKMNPQRSTUVWXYZ";

function newCode(): string {
  const half = (): string =>
    Array.from({ length: 4 }, () => CODE_LETTERS[randomInt(CODE_LETTERS.length)]).join("");
  return `${half()}-${half()}`;
}

function peerOptions({ name }: Settings): PeerOptions {
  return { name, time: systemTime, entropy: randomFillSync };
}

export async function invite(
  entry: AnyEntry,
  config: object,
  settings: Settings,
  options: HostingOptions,
  fields?: FieldNames,
): Promise<Invitation> {
  const { code = newCode() } = options;
  let welcome: (game: OnlineGame) => void;
  const joined = new Promise<OnlineGame>((resolve) => {
    welcome = resolve;
  });
  const host = new Host({
    ...peerOptions(settings),
    game: entry.game,
    code,
    config: (guest) => {
      const own = windowSize();
      return {
        ...config,
        ...entry.fitTo?.({
          width: Math.min(own.width, guest.width),
          height: Math.min(own.height, guest.height),
        }),
      };
    },
    onJoin: (connection) => {
      connection.subscribe(() => connection.status === "closed" && close());
      welcome(new OnlineGame(entry, connection, settings));
    },
  });
  const listener = await listen(
    { host: options.listen, port: options.port ?? DEFAULT_PORT },
    (transport, address) => host.accept(transport, address),
    fields,
  );
  const close = (): void => {
    listener.close();
    host.close();
  };
  const address = addressText({ host: reachableHost(options.listen), port: listener.port });
  // Spaces in a code make no difference, and brackets would be a pattern to a shell.
  const joinArguments = `join ${address.startsWith("[") ? `"${address}"` : address} --code ${code.replace(/\s/g, "")}`;
  return { joinArguments, joined, close };
}

/** Joins a host that offers one of these games. */
export async function accept(
  address: Address,
  code: string,
  entries: readonly AnyEntry[],
  settings: Settings,
): Promise<OnlineGame> {
  try {
    return await join({
      ...peerOptions(settings),
      connect: () => connect(address),
      code,
      games: entries.map(({ game }) => game),
      window: windowSize(),
      onJoin: (connection) => {
        const entry = entries.find(({ game }) => game === connection.round.match.game) as AnyEntry;
        return new OnlineGame(entry, connection, settings);
      },
    });
  } catch (error) {
    if (!(error instanceof NetError)) throw error;
    throw new Error(
      `Cannot join ${addressText(address)}. ${error.message}${REMEDIES[error.kind] ?? ""}`,
    );
  }
}

const REMEDIES: Partial<Record<NetError["kind"], string>> = {
  code: " Check it against the host's screen.",
  game: " It needs a full terminal, without --plain or --json.",
  version: " Upgrade the older Ballpark.",
};
