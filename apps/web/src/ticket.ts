import type { TicketHolder } from "@ballpark/netplay";

/** Keeps a guest's way back to its seat for as long as the tab is open. With storage refused, there is none. */
export function ticketFor(code: string): TicketHolder {
  const key = `ballpark/ticket/${code}`;
  const attempt = <T>(work: (storage: Storage) => T): T | undefined => {
    try {
      return work(sessionStorage);
    } catch {
      return undefined;
    }
  };
  return {
    read: () => attempt((storage) => storage.getItem(key)) ?? undefined,
    write: (text) =>
      attempt((storage) =>
        text === undefined ? storage.removeItem(key) : storage.setItem(key, text),
      ),
  };
}
