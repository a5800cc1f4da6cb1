import type { arcade, pong } from "@ballpark/pong";

export type Pong = typeof pong;
export type Arcade = typeof arcade;
