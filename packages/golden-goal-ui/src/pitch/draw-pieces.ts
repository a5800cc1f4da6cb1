// The players and the ball.
import { drawPixel, drawSprite, type Point, type Rect } from "@ballpark/ascii-renderer";
import { ofSeat, otherSeat, type Seat } from "@ballpark/core";
import { sameZone, type Zone, zoneOf } from "@ballpark/golden-goal";
import { attackOf, type Heading } from "@ballpark/golden-goal-coach";
import type { Look } from "@ballpark/play";
import { type Ball, drawBall } from "./draw-ball.ts";
import { ON_GRASS, type PitchStage } from "./pitch-scene.ts";

// Facing right. h hair, s skin, t shirt, w white, k black.
const SMALL_PLAYER = ["..hh..", "..ss..", "tttttt", "stttts", ".wwww.", ".s..s."];
/** A narrow zone has no room for arms. */
const SLIM_PLAYER = [".hh.", ".ss.", "tttt", "tttt", ".ww.", ".ss."];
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
/** The same figures from the top down to the hips, with their arms in the air. */
const SMALL_CHEER = ["s.hh.s", "s.ss.s", "tttttt", ".tttt."];
const BIG_CHEER = [
  "s...hhhh...s",
  "s..hhssss..s",
  "s..hsssks..s",
  "t...ssss...t",
  "tttttttttttt",
  "..tttttttt..",
  "...tttttt...",
  "...tttttt...",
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
  if (!hasBodies && layout.isUpright && layout.zoneHeight >= 4)
    return { width: 4, rows: 3, ballWidth: 3, shirtRow: 1 };
  const isRoomy = layout.zoneHeight >= 7 && layout.zoneWidth >= 18;
  return hasBodies
    ? { width: 6, rows: 3, ballWidth: isRoomy ? 4 : 3, shirtRow: 1 }
    : { width: 4, rows: 1, ballWidth: 3, shirtRow: 0 };
}

/** The cells that labels must leave to the players and the ball, where they stand. */
export function roomOfPieces(stage: PitchStage): Rect[] {
  const { state } = stage;
  const build = buildFor(stage);
  const height = build.rows;
  const players = ([1, 2] as const).flatMap((seat) => {
    const { x, y } = spotIn(stage, build, zoneOf(state, seat));
    const player = { x: x + offsetOf(build, seat), y, width: build.width, height };
    const marker = { x: player.x + build.width / 2 - 1, y: y - 1, width: 2, height: 1 };
    return hasHeadroom(stage, build) ? [player, marker] : [player];
  });
  const { x, y } = spotIn(stage, build, state.ball);
  const rows = Math.min(height, Math.ceil(build.ballWidth / 2));
  return [...players, { x, y: y + height - rows, width: build.ballWidth, height: rows }];
}

/** The cells that an action under way has come to: the runner's, and the ball's down to its shadow. */
export function roomInMotion(stage: PitchStage): Rect[] {
  if (!stage.motion) return [];
  const build = buildFor(stage);
  const { spot, height, diameter } = ballOn(stage, build);
  const top = Math.floor(spot.y - height - diameter / 2) - 1;
  const bottom = Math.max(Math.ceil(spot.y + 0.5), stage.layout.grass.y + build.rows);
  const ball = {
    x: Math.floor(spot.x - build.ballWidth / 2),
    y: top,
    width: build.ballWidth + 1,
    height: bottom - top,
  };
  const runner = {
    ...playerSpot(stage, build, stage.motion.event.seat),
    width: build.width,
    height: build.rows,
  };
  return sameZone(stage.motion.event.from, stage.state.ball) ? [runner, ball] : [runner];
}

function hasHeadroom({ layout }: PitchStage, build: Build): boolean {
  return layout.zoneHeight >= build.rows + 2;
}

/** The way that a side attacks, as one character. */
export function attackMark(seat: Seat, heading: Heading, { ascii, symbols }: Look): string {
  const [up, down] = ascii ? ["^", "v"] : ["▲", "▼"];
  return { right: symbols.forward, left: symbols.backward, up, down }[attackOf(seat, heading)];
}

/** Each side stands beside the middle of its zone, facing the ball. */
function offsetOf(build: Build, seat: Seat): number {
  return seat === 1 ? -build.width : build.ballWidth;
}

export function drawPieces(stage: PitchStage): void {
  const { turn } = stage.state;
  const build = buildFor(stage);
  for (const seat of [otherSeat(turn), turn])
    drawPlayer(stage, build, seat, playerSpot(stage, build, seat));
  drawBall(stage, ballOn(stage, build));
}

function playerSpot(stage: PitchStage, build: Build, seat: Seat): Point {
  const { state, motion } = stage;
  const start = spotIn(stage, build, zoneOf(state, seat));
  const isRunning = motion?.event.seat === seat && motion.event.action !== "kick";
  const { x, y } = isRunning
    ? between(start, spotIn(stage, build, motion.event.to), motion.progress)
    : start;
  return { x: Math.round(x + offsetOf(build, seat)), y: Math.round(y) };
}

function between(start: Point, end: Point, share: number): Point {
  return { x: start.x + (end.x - start.x) * share, y: start.y + (end.y - start.y) * share };
}

function ballOn(stage: PitchStage, build: Build): Ball {
  const { state, motion, cheer, layout } = stage;
  const diameter = Math.min(build.ballWidth, 2 * build.rows);
  const lyingIn = (zone: Zone): Ball => {
    const { x, y } = spotIn(stage, build, zone);
    return { spot: { x: x + build.ballWidth / 2, y: y + build.rows }, height: 0, diameter };
  };
  const inNet = (attacker: Seat): Ball => {
    const { x, y, width, height } = layout.netOf(attacker);
    const size = Math.min(diameter, layout.isUpright ? 2 : width);
    const middle = Math.floor(x + (width - size) / 2) + size / 2;
    // A net may be narrower than the smallest ball, which must still be whole.
    const spot = {
      x: Math.max(layout.grass.x + 1.5, middle),
      y: y + Math.floor((height + Math.ceil(size / 2)) / 2),
    };
    return { spot, height: 0, diameter: size };
  };
  if (cheer) return inNet(cheer.seat);
  const start = lyingIn(state.ball);
  if (!motion || !sameZone(motion.event.from, state.ball)) return start;
  const { event, progress } = motion;
  const end = event.type === "goal" ? inNet(event.seat) : lyingIn(event.to);
  const lift = event.action === "kick" ? Math.sin(progress * Math.PI) : 0;
  return {
    spot: between(start.spot, end.spot, progress),
    height: lift * layout.zoneHeight * 0.6,
    diameter: Math.round(diameter + (end.diameter - diameter) * progress),
  };
}

/** The ball's column in a zone, and the row of the players' heads. */
function spotIn({ layout }: PitchStage, build: Build, zone: Zone): Point {
  const { x, y, width, height } = layout.rectOf(zone);
  return {
    x: x + Math.floor((width - build.ballWidth) / 2),
    y: y + Math.floor((height - build.rows) / 2),
  };
}

function drawPlayer(stage: PitchStage, build: Build, seat: Seat, { x, y }: Point): void {
  const { cells, look, state, motion, cheer } = stage;
  const hasScored = cheer?.seat === seat;
  const shirt = ofSeat(ON_GRASS.shirts, seat);
  const isSlim = build.width === 4;
  if (build.rows > 1 && look.pixels) {
    const [body, arms] = build.rows > 3 ? [BIG_PLAYER, BIG_CHEER] : [SMALL_PLAYER, SMALL_CHEER];
    const art = isSlim ? SLIM_PLAYER : hasScored ? [...arms, ...body.slice(arms.length)] : body;
    drawArt(
      stage,
      seat === 1 ? art : art.map((line) => [...line].reverse().join("")),
      x,
      y * 2,
      shirt,
    );
  } else if (build.rows > 1) {
    const top = hasScored ? ["\\ () /", ""] : ["  ()", "/    \\"];
    drawSprite(cells, x, y, isSlim ? [" ()", "", " /\\"] : [...top, "  /\\"], {
      fg: shirt,
      bold: true,
    });
  }
  const mark = attackMark(seat, stage.layout.heading, look);
  const number = seat === 1 ? ` 1${mark} ` : ` ${mark}2 `;
  const style = look.colorDepth > 1 ? { fg: ON_GRASS.black, bg: shirt } : { inverse: true };
  cells.text(x + (build.width - 4) / 2, y + build.shirtRow, number, style);

  if (seat === state.turn && hasHeadroom(stage, build) && !motion && !cheer && !state.result) {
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
