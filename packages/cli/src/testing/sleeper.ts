// A machine that can be stopped, as by Ctrl+Z or a phone that puts a tab to sleep.
import type { Transport } from "@ballpark/netplay";
import type { MemorySockets } from "@ballpark/platform/testing";
import type { ManualTime } from "@ballpark/rng-clock";

/** While it sleeps, its timers and what reaches its sockets wait. */
export function sleeperOn({ time, network }: { time: ManualTime; network: MemorySockets }) {
  let waiting: { timers: (() => void)[]; texts: (() => void)[] } | undefined;
  const whenAwake = (queue: "timers" | "texts", work: () => void) =>
    waiting ? waiting[queue].push(work) : work();
  const lines: Transport[] = [];
  const gated = (line: Transport): Transport => {
    let listener: Parameters<Transport["listen"]>[0] | undefined;
    lines.push(line);
    line.listen({
      onMessage: (text) => whenAwake("texts", () => listener?.onMessage(text)),
      onClose: () => whenAwake("texts", () => listener?.onClose()),
    });
    return {
      send: (text) => line.send(text),
      close: () => line.close(),
      listen(next) {
        listener = next;
      },
    };
  };
  const ownTime = {
    now: () => time.now(),
    advance: (ms: number) => time.advance(ms),
    after(ms: number, work: () => void) {
      let isDue = true;
      const cancel = time.after(ms, () => whenAwake("timers", () => isDue && work()));
      return () => {
        isDue = false;
        cancel();
      };
    },
  } as ManualTime;
  const ownNetwork = {
    connect: async (address) => gated(await network.connect(address)),
    // A socket's handshake needs the program, so nobody gets in meanwhile.
    listen: (request, accept) =>
      network.listen(request, (line, from) => (waiting ? line.close() : accept(gated(line), from))),
    closed: () => network.closed(),
  } as MemorySockets;
  return {
    time: ownTime,
    network: ownNetwork,
    sleep() {
      waiting = { timers: [], texts: [] };
    },
    /** As `kill -9` does: it never wakes, and its sockets close. */
    crash() {
      waiting = { timers: [], texts: [] };
      for (const line of lines) line.close();
    },
    wake() {
      const { timers = [], texts = [] } = waiting ?? {};
      waiting = undefined;
      for (const work of [...timers, ...texts]) work();
    },
  };
}
