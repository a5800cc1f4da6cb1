// A guest that vanishes as a page does on a reload, and leaves only its store and its ticket.
import type { Transport } from "@ballpark/netplay";
import type { Address, Platform } from "@ballpark/platform";
import type { MemoryPlatform } from "@ballpark/platform/testing";

/** One load of a page, whose clock starts at 0. Once it is unloaded, none of its code runs again. */
export function loadPage(machine: MemoryPlatform): { platform: Platform; unload(): void } {
  const loadedAt = machine.time.now();
  let isLoaded = true;
  const whileLoaded =
    <Given extends unknown[]>(work: (...given: Given) => void) =>
    (...given: Given): void => {
      if (isLoaded) work(...given);
    };
  const connect = async (address: Address): Promise<Transport> => {
    const line = await machine.network.connect(address);
    return {
      send: (text) => line.send(text),
      close: () => line.close(),
      listen: ({ onMessage, onClose }) =>
        line.listen({ onMessage: whileLoaded(onMessage), onClose: whileLoaded(onClose) }),
    };
  };
  const platform: Platform = {
    ...machine,
    time: {
      now: () => machine.time.now() - loadedAt,
      after: (ms, callback) => machine.time.after(ms, whileLoaded(callback)),
    },
    network: { connect, listen: () => Promise.reject(), closed: async () => {} },
    page: { chooseFile: async () => undefined, isHidden: () => false },
    date: () => machine.date(),
    soon: (callback) => machine.soon(whileLoaded(callback)),
    onStop: (listener) => machine.onStop(whileLoaded(listener)),
    onExit: (listener, order) => machine.onExit(whileLoaded(listener), order),
  };
  return {
    platform,
    unload() {
      isLoaded = false;
    },
  };
}
