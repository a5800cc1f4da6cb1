import type { Seat } from "@ballpark/core";
import type { PaddleInput, PongConfig, PongState } from "@ballpark/pong";
import type { Size } from "../../shell/terminal.ts";
import { HUMAN } from "../bot-loader.ts";
import type { Setup } from "../entry.ts";

export type PongSetup = Setup<PongConfig, PongState, PaddleInput>;

/** The solo game's second seat: the wall or the robot, which the rules move themselves. */
export const MACHINE = { who: "machine" } as const;

/** The court for a window: all of it, within what the rules allow (P1). */
export function courtSize({ width, height }: Size): Size {
  return {
    width: Math.max(60, Math.min(1000, width)),
    height: Math.max(10, Math.min(500, height)),
  };
}

export function peopleIn({ sitters }: PongSetup): Seat[] {
  return sitters[1].who === HUMAN ? [1, 2] : [1];
}
