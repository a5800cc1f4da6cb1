import type { Transport } from "@ballpark/netplay";
import type { Address, Listener, ListenRequest } from "@ballpark/platform";
import { MemorySockets } from "@ballpark/platform/testing";
import type { Time } from "@ballpark/rng-clock";

export interface Cut {
  /** The text that is lost, with all that is behind it: its type, or its place among all texts. */
  readonly on: string | number;
  readonly silently?: boolean;
  readonly downMs?: number;
  /** Whether the guest loses its memory too. */
  readonly reloads?: boolean;
}

/** A network that breaks on chosen texts, one cut after another. */
export class FaultySockets extends MemorySockets {
  /** The type of each text that has come as far as the other side. */
  readonly seen: string[] = [];
  /** Those that are still to come. */
  readonly cuts: Cut[];
  onCut: (cut: Cut) => void = () => {};
  readonly #time: Time;

  constructor(time: Time, cuts: readonly Cut[] = []) {
    super(time, { roundTripMs: 100 });
    this.#time = time;
    this.cuts = [...cuts];
  }

  override listen(
    request: ListenRequest,
    accept: (transport: Transport, address: string) => void,
  ): Promise<Listener> {
    return super.listen(request, (transport, address) => accept(this.#watched(transport), address));
  }

  override async connect(address: Address): Promise<Transport> {
    return this.#watched(await super.connect(address));
  }

  #watched(transport: Transport): Transport {
    return {
      send: (text) => transport.send(text),
      close: () => transport.close(),
      listen: (listener) =>
        transport.listen({
          onMessage: (text) => this.#breaksOn(text) || listener.onMessage(text),
          onClose: () => listener.onClose(),
        }),
    };
  }

  #breaksOn(text: string): boolean {
    const frame = JSON.parse(text);
    const { type } = frame.message ?? frame;
    const place = this.seen.push(type) - 1;
    const [cut] = this.cuts;
    if (!cut || (cut.on !== type && cut.on !== place)) return false;
    this.cuts.shift();
    this.onCut(cut);
    this.lines.isDown = true;
    this.lines.cut({ silently: cut.silently ?? false });
    this.#time.after(cut.downMs ?? 200, () => {
      this.lines.isDown = false;
    });
    return true;
  }
}
