import type { CellBuffer, Color } from "@ballpark/ascii-renderer";
import type { Seat } from "@ballpark/core";
import type { Action, ActionEvent, GoldenGoalState, Zone } from "@ballpark/golden-goal";
import type { Rating } from "@ballpark/golden-goal-coach";
import type { Look } from "@ballpark/play";
import type { PitchLayout } from "./pitch-layout.ts";

/** An action under way, from 0 (not begun) to 1 (arrived). */
export interface Motion {
  readonly event: ActionEvent;
  readonly progress: number;
}

/** The celebration of a goal by `seat`, from 0 (the ball hits the net) to 1 (all is still). */
export interface Cheer {
  readonly seat: Seat;
  readonly progress: number;
}

/** One moment of Golden Goal, ready to be drawn. */
export interface PitchScene {
  readonly state: GoldenGoalState;
  /** The seats of those who play at this window. They decide which way up the pitch stands. */
  readonly people?: readonly Seat[] | undefined;
  readonly motion?: Motion | undefined;
  /** A state that a goal has ended is celebrated without it. */
  readonly cheer?: Cheer | undefined;
  /** Set while a person is to choose: the zone that the arrows have picked. */
  readonly cursor?: Zone | undefined;
  /** Shows the chance of every zone where the kick may land. */
  readonly isKickPicked?: boolean;
  /** In a review: whether the kick is marked as the action that was taken. */
  readonly isKickPlayed?: boolean;
  readonly kickKey?: string;
  /** A finger needs no keys on the pitch. */
  readonly isTouched?: boolean;
  /** The coach's word on each action. */
  readonly ratings?: ReadonlyMap<Action, Rating> | undefined;
}

/** What the match screen adds to a frame. It writes the words round the pitch itself. */
export interface Aids extends Pick<PitchScene, "people" | "isTouched" | "ratings" | "kickKey"> {
  readonly isChoosing: boolean;
}

/** A scene, and where and how to draw it. */
export interface PitchStage extends PitchScene {
  readonly cells: CellBuffer;
  readonly look: Look;
  readonly layout: PitchLayout;
}

/** Grass is dark in every look, so what stands on it has the same colours in all of them. */
export const ON_GRASS = {
  white: 0xffffff,
  black: 0x10141a,
  gold: 0xffe066,
  kick: 0xffc46b,
  skin: 0xf0c39b,
  hair: 0x3a2718,
  shirts: [0x4fd6ff, 0xff7ad0],
  best: 0x8dff9f,
  good: 0xffffff,
  weak: 0xffe066,
  bad: 0xffa8a8,
} as const satisfies Record<string, Color | readonly Color[]>;
