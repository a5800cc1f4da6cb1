import type { PaddleInput, PongConfig, PongEvent, PongState } from "@ballpark/pong";
import type { Size } from "../../shell/terminal.ts";
import type { Setup } from "../entry.ts";
import type { Session } from "../session.ts";

export type PongSetup = Setup<PongConfig, PongState, PaddleInput>;
export type PongSession = Session<PongConfig, PongState, PaddleInput, PongEvent>;

/** The court for a window: all of it, within what the rules allow (P1). */
export function courtSize({ width, height }: Size): Size {
  return {
    width: Math.max(60, Math.min(1000, width)),
    height: Math.max(10, Math.min(500, height)),
  };
}
