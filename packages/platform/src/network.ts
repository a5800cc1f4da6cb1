import type { Transport } from "@ballpark/netplay";
import type { Address } from "./address.ts";

/** What the player knows the port and the address by, so that an error can name its remedy. */
export interface FieldNames {
  readonly port: string;
  readonly listen: string;
}

/** A plug-in as a page gets it. It holds nothing of the machine that packed it. */
export interface PackedGame {
  readonly id: string;
  /** Its file's name, for errors. */
  readonly name: string;
  /** One ES module. */
  readonly code: string;
  /** The script in which its bots think. */
  readonly worker: string;
}

/** The plug-in that a host's page needs, and who may have it. */
export interface HostedGame {
  readonly id: string;
  readonly path: string;
  refusalOf(to: "join" | "watch", code: string, address: string): "code" | "slow-down" | undefined;
}

export interface HostedPage {
  /** Where friends open it, if that is not where the host listens. */
  readonly url: string | undefined;
  readonly game: HostedGame | undefined;
}

/** Where to listen: on one address, or on all if `host` is left out. */
export interface ListenRequest {
  readonly host: string | undefined;
  readonly port: number;
  readonly fields: FieldNames;
  /** Serves the page too. */
  readonly page?: HostedPage | undefined;
}

export interface OwnAddress extends Address {
  /** The name of its network interface, where the host listens on all. */
  readonly network?: string;
}

export interface Listener {
  /** What a friend could connect to, the likeliest first. */
  readonly addresses: readonly [OwnAddress, ...OwnAddress[]];
  /** Why it serves no page, though it was asked to. */
  readonly whyNoPage?: string | undefined;
  close(): void;
}

/** Lines to other machines. Its errors are sentences for the player. */
export interface Network {
  listen(
    request: ListenRequest,
    accept: (transport: Transport, address: string) => void,
  ): Promise<Listener>;
  connect(address: Address): Promise<Transport>;
  /** Resolves when every closed line has delivered its last message, or has had its time to. */
  closed(): Promise<unknown>;
}
