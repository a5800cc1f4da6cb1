import type { Connection, ConnectionMemory } from "./connection.ts";
import { hash } from "./secrets.ts";

/**
 * Where a guest keeps one text that outlives it, such as a page's `sessionStorage`. The text takes
 * the guest's seat and may hold its sealed choice, so keep it private. Neither method may throw.
 */
export interface TicketHolder {
  read(): string | undefined;
  /** Called as often as this side sends, and with `undefined` when the connection has ended. */
  write(text: string | undefined): void;
}

/** What lets a guest back in. */
export interface Pass {
  readonly token: string;
  /** How often it has come back from a ticket. The host turns earlier lives away. */
  readonly life: number;
}

/** @internal All that a guest knows, but for the moves that its host is sure to have. */
export interface Ticket extends Pass {
  readonly memory: ConnectionMemory;
}

/** Change it with the shape of a ticket, so that an older one is not read. */
const FORMAT = 1;
const CHECK_LENGTH = 16;

function checkOf(json: string): string {
  return hash(FORMAT, json).slice(0, CHECK_LENGTH);
}

/** @internal */
export function ticketText(ticket: Ticket): string {
  const json = JSON.stringify(ticket);
  return checkOf(json) + json;
}

/** @internal Nothing for a text that is damaged, or no ticket. */
export function readTicket(text = ""): Ticket | undefined {
  const json = text.slice(CHECK_LENGTH);
  return text.startsWith(checkOf(json)) ? JSON.parse(json) : undefined;
}

/** Writes the ticket now, and whenever the host may have been told something that it lacks. */
export function keepTicket(connection: Connection, pass: Pass, holder: TicketHolder): void {
  const { link } = connection;
  let isDue = false;
  const write = (): void => {
    isDue = false;
    if (!link.isClosed) holder.write(ticketText({ ...pass, memory: connection.memory() }));
  };
  // A send comes in the middle of a change. A page is not unloaded before its promises have run.
  const writeSoon = (): void => {
    if (!isDue) void Promise.resolve().then(write);
    isDue = true;
  };
  link.onWrite = writeSoon;
  connection.subscribe(writeSoon);
  void link.closed.then(() => holder.write(undefined));
  write();
}
