import type { TicketHolder } from "@ballpark/netplay";

/**
 * Keeps a guest's way back to its seat. An open tab has it to itself. One that closes leaves it for
 * the next tab that opens a link. With storage refused, there is none.
 */
export function ticketFor(code: string): TicketHolder {
  const own = holderIn(() => sessionStorage, `ballpark/ticket/${code}`);
  // One for all links, so that they do not pile up. A host ignores a ticket that it did not give.
  const left = holderIn(() => localStorage, "ballpark:1:ticket");
  own.write(own.read() ?? left.read());
  left.write(undefined);
  let isClosing = false;
  window.addEventListener("pagehide", () => {
    isClosing = true;
    left.write(own.read());
  });
  return {
    read: own.read,
    write(text) {
      own.write(text);
      // Being hidden pauses the match, and that may come after the page has begun to close.
      if (isClosing) left.write(text);
    },
  };
}

function holderIn(storage: () => Storage, key: string): TicketHolder {
  const attempt = <T>(work: () => T): T | undefined => {
    try {
      return work();
    } catch {
      return undefined;
    }
  };
  return {
    read: () => attempt(() => storage().getItem(key)) ?? undefined,
    write: (text) =>
      attempt(() =>
        text === undefined ? storage().removeItem(key) : storage().setItem(key, text),
      ),
  };
}
