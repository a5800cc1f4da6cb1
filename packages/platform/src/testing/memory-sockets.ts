import type { Transport } from "@ballpark/netplay";
import type { NetworkConditions } from "@ballpark/netplay/testing";
import { MemoryNetwork } from "@ballpark/netplay/testing";
import type { Time } from "@ballpark/rng-clock";
import type { Address } from "../address.ts";
import { addressText } from "../address.ts";
import type { Listener, ListenRequest, Network, OwnAddress } from "../network.ts";

const HOST = "127.0.0.1";

type OwnHost = Omit<OwnAddress, "port">;

/** Ports on one machine in memory. Give the same one to each platform that should meet the others. */
export class MemorySockets implements Network {
  /** The lines themselves, to delay and to cut. */
  readonly lines: MemoryNetwork;
  /** The addresses that the machine has. */
  hosts: readonly [OwnHost, ...OwnHost[]] = [{ host: HOST }];
  readonly #listening = new Map<number, (transport: Transport, address: string) => void>();

  constructor(time: Time, conditions?: NetworkConditions) {
    this.lines = new MemoryNetwork(time, conditions);
  }

  async listen(
    request: ListenRequest,
    accept: (transport: Transport, address: string) => void,
  ): Promise<Listener> {
    const port = request.port || 40_000 + this.#listening.size;
    if (this.#listening.has(port))
      throw new Error(
        `Port ${port} is already in use. Choose another with ${request.fields.port}.`,
      );
    this.#listening.set(port, accept);
    const [first, ...others] = this.hosts;
    return {
      addresses: [{ ...first, port }, ...others.map((other) => ({ ...other, port }))],
      close: () => void this.#listening.delete(port),
    };
  }

  async connect(address: Address): Promise<Transport> {
    const accept = this.#listening.get(address.port);
    if (!accept)
      throw new Error(`Cannot reach ${addressText(address)}: nothing is listening there.`);
    return this.lines.connect((transport) => accept(transport, HOST));
  }

  async closed(): Promise<void> {}
}
