// The players and the ball.
import { drawPixel, drawSprite, type Point } from "@ballpark/ascii-renderer";
import { ofSeat, otherSeat, type Seat } from "@ballpark/core";
import { sameZone, type Zone, zoneOf } from "@ballpark/golden-goal";
import { drawBall } from "./draw-ball.ts";
import { ON_GRASS, type PitchStage } from "./pitch-scene.ts";

// Facing right. h hair, s skin, t shirt, w white, k black.
const SMALL_PLAYER = ["..hh..", "..ss..", "tttttt", "stttts", ".wwww.", ".s..s."];
const BIG_PLAYER = [
  "....hhhh....",
  "...hhssss...",
  "...hsssks...",
  "....ssss....",
  "..tttttttt..",
  ".tttttttttt.",
  ".s.tttttt.s.",
  ".s.tttttt.s.",
  "...tttttt...",
  "...wwwwww...",
  "...www.www..",
  "...ss...ss..",
  "...tt...tt..",
  "...kkk..kkk.",
];

interface Build {
  readonly width: number;
  readonly rows: number;
  readonly ballWidth: number;
  /** The row of the shirt, which carries the number. */
  readonly shirtRow: number;
}

function buildFor({ layout, look }: PitchStage): Build {
  if (look.pixels && layout.zoneHeight >= 10 && layout.zoneWidth >= 28) {
    return { width: 12, rows: 7, ballWidth: 6, shirtRow: 3 };
  }
  const hasBodies = layout.zoneHeight >= 4 && layout.zoneWidth >= 14;
  const isRoomy = layout.zoneHeight >= 7 && layout.zoneWidth >= 18;
  return hasBodies
    ? { width: 6, rows: 3, ballWidth: isRoomy ? 4 : 3, shirtRow: 1 }
    : { width: 4, rows: 1, ballWidth: 3, shirtRow: 0 };
}

export function drawPieces(stage: PitchStage): void {
  const { state, motion } = stage;
  const build = buildFor(stage);
  const isKick = motion?.event.action === "kick";
  const travel = (from: Zone, isMoving: boolean): Point => {
    const start = spotIn(stage, build, from);
    if (!motion || !isMoving) return start;
    const end = spotIn(stage, build, motion.event.to);
    return {
      x: start.x + (end.x - start.x) * motion.progress,
      y: start.y + (end.y - start.y) * motion.progress,
    };
  };

  for (const seat of [otherSeat(state.turn), state.turn]) {
    const spot = travel(zoneOf(state, seat), motion?.event.seat === seat && !isKick);
    // Each side stands behind the middle of its zone, facing the way it attacks.
    const x = seat === 1 ? spot.x - build.width : spot.x + build.ballWidth;
    drawPlayer(stage, build, seat, Math.round(x), Math.round(spot.y));
  }
  const ball = travel(state.ball, motion !== undefined && sameZone(motion.event.from, state.ball));
  const lift = motion && isKick ? Math.sin(motion.progress * Math.PI) : 0;
  const spot = { x: ball.x + build.ballWidth / 2, y: ball.y + build.rows };
  const height = lift * stage.layout.zoneHeight * 0.6;
  drawBall(stage, { spot, height, diameter: Math.min(build.ballWidth, 2 * build.rows) });
  if (motion?.event.type === "goal" && motion.progress === 1) {
    stage.cells.text(
      Math.floor(spot.x) - 3,
      Math.round(ball.y) - (build.rows > 1 ? 0 : 1),
      " GOAL! ",
      {
        fg: ON_GRASS.gold,
        bold: true,
        inverse: true,
      },
    );
  }
}

/** The ball's column in a zone, and the row of the players' heads. */
function spotIn({ layout }: PitchStage, build: Build, zone: Zone): Point {
  const { x, y, width, height } = layout.rectOf(zone);
  return {
    x: x + Math.floor((width - build.ballWidth) / 2),
    y: y + Math.floor((height - build.rows) / 2),
  };
}

function drawPlayer(stage: PitchStage, build: Build, seat: Seat, x: number, y: number): void {
  const { cells, look, state, motion } = stage;
  const shirt = ofSeat(ON_GRASS.shirts, seat);
  if (build.rows > 1 && look.pixels) {
    const art = build.rows > 3 ? BIG_PLAYER : SMALL_PLAYER;
    drawArt(
      stage,
      seat === 1 ? art : art.map((line) => [...line].reverse().join("")),
      x,
      y * 2,
      shirt,
    );
  } else if (build.rows > 1) {
    drawSprite(cells, x, y, ["  ()", "/    \\", "  /\\"], { fg: shirt, bold: true });
  }
  const number = seat === 1 ? ` 1${look.symbols.forward} ` : ` ${look.symbols.backward}2 `;
  const style = look.colorDepth > 1 ? { fg: ON_GRASS.black, bg: shirt } : { inverse: true };
  cells.text(x + (build.width - 4) / 2, y + build.shirtRow, number, style);

  const hasHeadroom = stage.layout.zoneHeight >= build.rows + 2;
  if (seat === state.turn && hasHeadroom && !motion && !state.result) {
    cells.text(x + build.width / 2 - 1, y - 1, look.ascii ? "vv" : "▼▼", {
      fg: ON_GRASS.gold,
      bold: true,
    });
  }
}

function drawArt(
  { cells }: PitchStage,
  art: readonly string[],
  x: number,
  pixelY: number,
  shirt: number,
): void {
  const { hair: h, skin: s, white: w, black: k } = ON_GRASS;
  const colors: Record<string, number> = { h, s, w, k, t: shirt };
  for (const [row, line] of art.entries()) {
    for (const [column, letter] of [...line].entries()) {
      if (letter !== ".") drawPixel(cells, x + column, pixelY + row, colors[letter]);
    }
  }
}
