import { configParser, oneOf, type Seat, wholeNumber } from "@ballpark/core";

export const TICKS_PER_SECOND = 60;

/** 1 Handball, 2 RoboPong, 3 Singularity, 4 Rails. */
export type Level = 1 | 2 | 3 | 4;

/** The options of a game. */
export interface PongConfig {
  /** Columns of the whole screen, borders included: 60 to 1000, 80 by default. */
  readonly width: number;
  /** Rows of the whole screen, header included: 10 to 500, 24 by default. */
  readonly height: number;
  /** The level to start on; 1 by default. */
  readonly level: Level;
  /** Lives in the solo game; 10 by default. */
  readonly lives: number;
  /** Ticks of countdown before each serve; 18 by default. */
  readonly countdown: number;
  /** Two paddles playing to 11, in place of the solo game. */
  readonly versus: boolean;
  /** The seat that the first serve of a versus match goes to; 0, the default, tosses for it. */
  readonly firstServe: 0 | Seat;
}

export const parseConfig: (value: unknown) => PongConfig = configParser<PongConfig>({
  width: wholeNumber(60, 1000, 80),
  height: wholeNumber(10, 500, 24),
  level: oneOf(1, 2, 3, 4),
  lives: wholeNumber(1, 9999, 10),
  countdown: wholeNumber(0, 60 * TICKS_PER_SECOND, 18),
  versus: oneOf(false, true),
  firstServe: oneOf(0, 1, 2),
});
