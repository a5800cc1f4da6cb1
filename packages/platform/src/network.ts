import type { Transport } from "@ballpark/netplay";
import type { Address } from "./address.ts";

/** What the player knows the port and the address by, so that an error can name its remedy. */
export interface FieldNames {
  readonly port: string;
  readonly listen: string;
}

/** Where to listen: on one address, or on all if `host` is left out. */
export interface ListenRequest {
  readonly host: string | undefined;
  readonly port: number;
  readonly fields: FieldNames;
  /** Serves the page too. `url` is where friends open it, if that is not where it listens. */
  readonly page?: { readonly url: string | undefined } | undefined;
}

export interface OwnAddress extends Address {
  /** The name of its network interface, where the host listens on all. */
  readonly network?: string;
}

export interface Listener {
  /** What a friend could connect to, the likeliest first. */
  readonly addresses: readonly [OwnAddress, ...OwnAddress[]];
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
