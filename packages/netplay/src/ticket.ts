import type { Connection, GuestMemory } from "./connection.ts";
import type { Chains } from "./deals.ts";
import { hash, tidyCode } from "./secrets.ts";

/**
 * Where a guest keeps one text that outlives it, such as a page's `localStorage`. The text takes
 * the guest's seat and may hold its sealed choice, so keep it private. Neither method may throw.
 */
export interface TicketHolder {
  read(): string | undefined;
  /** Called a few times for each turn or pause, and with `undefined` when the connection has ended. */
  write(text: string | undefined): void;
}

/** @internal */
export interface Ticket {
  /** Only `chains` are there between the host's commitment to its deals and its welcome. */
  readonly token?: string;
  readonly memory?: GuestMemory;
  readonly chains?: Chains | undefined;
}

/** Change it with the shape of a ticket, so that an older one is not read. */
const FORMAT = 2;
const CHECK_LENGTH = 16;

function checkOf(json: string, code: string): string {
  return hash(FORMAT, tidyCode(code), json).slice(0, CHECK_LENGTH);
}

/** @internal */
export function ticketText(ticket: Ticket, code: string): string {
  const json = JSON.stringify(ticket);
  return checkOf(json, code) + json;
}

/** @internal Nothing for a text that is damaged, no ticket, or one for another code. */
export function readTicket(holder: TicketHolder | undefined, code: string): Ticket | undefined {
  const text = holder?.read() ?? "";
  const json = text.slice(CHECK_LENGTH);
  return text.startsWith(checkOf(json, code)) ? JSON.parse(json) : undefined;
}

/** @internal Writes the ticket now, and whenever it changes. */
export function keepTicket(
  connection: Connection,
  { token, chains }: Ticket & { readonly token: string },
  holder: TicketHolder,
  code: string,
): void {
  let written: string | undefined;
  const write = (): void => {
    if (connection.status === "closed") return;
    const text = ticketText({ token, chains, memory: connection.memory() }, code);
    if (text === written) return;
    // Others may share the holder, and a guest that has slept must not spoil their ticket.
    const held = written && readTicket(holder, code);
    if (held && held.token !== token) return;
    written = text;
    holder.write(text);
  };
  write();
  connection.subscribe(write);
  void connection.link.closed.then(() => {
    if (!connection.hasMoved && holder.read() === written) holder.write(undefined);
  });
}
