// A1 and the other numbers in this folder are rules in docs/arcade.md.

/** The one court of every run (A1), in square units from its top left corner. */
export const ARCADE_COURT = {
  width: 80,
  height: 40,
  centreY: 20,
  /** The faces that the ball bounces off. */
  leftPaddleX: 3,
  rightPaddleX: 77,
  ballRadius: 1,
  robotHeight: 10,
  targetHeight: 10,
  /** Rails are rows of equal pieces. */
  railYs: [13, 27],
  railX: 13,
  railPieces: 8,
  pieceWidth: 4,
  /** The singularity bends the ball within `pullRadius`, and pays for a pass within `grazeRadius`. */
  pullRadius: 13,
  grazeRadius: 5,
  /** From here to the paddle, nothing but floor and ceiling touches the ball (A17). */
  clearFromX: 46,
  /** Where the upper and the lower pick-up come. */
  pickUpYs: [7, 33],
} as const;

/** Units a tick. At this speed a paddle in the middle still reaches any ball (A17). */
export const TOP_SPEED = 1.75;
