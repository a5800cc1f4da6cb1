import type { TicketHolder } from "@ballpark/netplay";

const KEY = "ballpark:1:ticket";

/**
 * A guest's way back to its seat, which all tabs share. An address has one host, so one is enough.
 * Where storage is refused, it lies in the tab's history, which outlives a reload.
 */
export const ticket: TicketHolder = {
  read: () => history.state?.[KEY] ?? attempt(() => localStorage.getItem(KEY)) ?? undefined,
  write(text) {
    const isStored = attempt(() => {
      if (text === undefined) localStorage.removeItem(KEY);
      else localStorage.setItem(KEY, text);
      return true;
    });
    // A browser limits how often this may be done.
    if (!isStored || history.state?.[KEY])
      attempt(() =>
        history.replaceState({ ...history.state, [KEY]: isStored ? undefined : text }, ""),
      );
  },
};

function attempt<T>(work: () => T): T | undefined {
  try {
    return work();
  } catch {
    return undefined;
  }
}
