export type { Connection, ConnectionOf, PeerOptions, Sides } from "./connection.ts";
export { NetError, type Refusal } from "./errors.ts";
export { Host, type HostOptions, type WindowSize } from "./host.ts";
export { type JoinOptions, join } from "./join.ts";
export { NET_LIMITS } from "./messages.ts";
export { Rollback } from "./rollback.ts";
export type { Entropy } from "./secrets.ts";
export type { Transport, TransportListener } from "./transport.ts";
export { Turns } from "./turns.ts";
