import type { pong } from "@ballpark/pong";

export type Pong = typeof pong;
