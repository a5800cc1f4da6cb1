import { withSeat } from "@ballpark/core";
import { TICKS_PER_SECOND } from "../config.ts";
import type { Ball } from "../state.ts";
import { ARCADE_COURT as COURT } from "./court.ts";
import { heading, speedOfBall } from "./motion.ts";
import { reward } from "./scoring.ts";
import { speedOf } from "./stages.ts";
import type { Events, Run } from "./state.ts";

/** Seconds into the singularity's cycle at which it wakes, pulls, and sleeps again (A12). */
const CYCLE = { waking: 1, pulling: 2, length: 8 };
/** Its two paces, as shares of the ball's speed, and the slope that parts them. */
const ROBOT = { quick: 0.5, slow: 0.13, flatUpTo: 0.22 };
const PULL = 0.045;

/** A10: it keeps up with a flat ball, and is slow to follow one at an angle. */
export function moveRobot(run: Run): void {
  const { left, ball } = run;
  if (!left) return;
  const isAngled = ball.vx < 0 && Math.abs(ball.vy) > ROBOT.flatUpTo * -ball.vx;
  const pace = speedOf(run) * (isAngled ? ROBOT.slow : ROBOT.quick);
  const wanted = (ball.vx < 0 ? ball.y : COURT.centreY) - COURT.robotHeight / 2;
  const top = left.top + Math.max(-pace, Math.min(pace, wanted - left.top));
  run.left = {
    top: Math.max(0, Math.min(COURT.height - COURT.robotHeight, top)),
    isCharged: left.isCharged,
  };
}

/** A11: a ball that crosses a whole piece breaks it, and bounces back. */
export function meetRails(run: Run, from: Ball, events: Events): void {
  const { rails, ball } = run;
  const piece = Math.floor((ball.x - COURT.railX) / COURT.pieceWidth);
  for (const side of rails ? ([0, 1] as const) : []) {
    const [rail, y] = [rails?.[side] ?? "", COURT.railYs[side]];
    if (rail[piece] !== "=" || from.y < y === ball.y < y) continue;
    const broken = `${rail.slice(0, piece)} ${rail.slice(piece + 1)}`;
    run.rails = rails && withSeat(rails, side === 0 ? 1 : 2, broken);
    run.ball = { x: ball.x, y: from.y, vx: ball.vx, vy: -ball.vy };
    reward(run, "piece", events);
    if (run.stage.goal === "pieces") run.done++;
  }
}

/** A12: it bends the ball, and changes neither its speed nor the end that it is going to. */
export function meetSingularity(run: Run, events: Events): void {
  const { singularity, ball } = run;
  if (!singularity) return;
  const { x, y } = singularity;
  const phase = phaseAfter(run);
  if (phase === "waking" && singularity.phase !== phase) events.push({ type: "waking" });
  const [dx, dy] = [x - ball.x, y - ball.y];
  const distance = Math.sqrt(dx * dx + dy * dy);
  const isPulled = phase === "pulling" && distance < COURT.pullRadius;
  const grazes = isPulled && distance < COURT.grazeRadius && !singularity.isGrazed;
  run.singularity = { x, y, phase, isGrazed: isPulled && (grazes || singularity.isGrazed) };
  if (grazes) reward(run, "graze", events);
  if (!isPulled) return;
  const speed = speedOfBall(ball);
  // By the way flown, so that a fast ball bends as much as a slow one.
  const bend = (PULL * speed * dy) / Math.max(2, distance);
  run.ball = heading(ball, ball.vx > 0 ? 1 : -1, ball.vy / Math.abs(ball.vx) + bend, speed);
}

function phaseAfter({ ticks, singularity }: Run): "asleep" | "waking" | "pulling" {
  const second = Math.floor(ticks / TICKS_PER_SECOND) % CYCLE.length;
  const hasWarned = singularity?.phase !== "asleep";
  // A stage that begins in the middle of a cycle waits for the next, so the warning is always whole.
  if (!hasWarned)
    return ticks % (CYCLE.length * TICKS_PER_SECOND) === CYCLE.waking * TICKS_PER_SECOND
      ? "waking"
      : "asleep";
  if (second < CYCLE.waking) return "asleep";
  return second < CYCLE.pulling ? "waking" : "pulling";
}
