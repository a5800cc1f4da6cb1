import { ARCADE_COURT as COURT, TOP_SPEED } from "./court.ts";
import { meetRails, meetSingularity } from "./hazards.ts";
import { folded, heading, heightAt, placeOn, STEEPEST, speedOfBall } from "./motion.ts";
import { reward, setRally } from "./scoring.ts";
import { awaitServe, speedOf } from "./stages.ts";
import type { Events, Run } from "./state.ts";

const RIGHT = COURT.rightPaddleX - COURT.ballRadius;
const LEFT = COURT.leftPaddleX + COURT.ballRadius;
/** The outer part of a paddle, which pays more. */
const EDGE_FROM = 0.6;
const FLATTEST_BACK = 0.2;
const SMASH = { fromStage: 5, everyReturns: 3, speedUp: 1.3 };

/** Moves the ball for one tick, and deals with all that it meets. */
export function fly(run: Run, events: Events): void {
  meetSingularity(run, events);
  const from = run.ball;
  const [x, y] = [from.x + from.vx, from.y + from.vy];
  const bounces = y < COURT.ballRadius || y > COURT.height - COURT.ballRadius;
  run.ball = { x, y: bounces ? folded(y) : y, vx: from.vx, vy: bounces ? -from.vy : from.vy };
  if (bounces) events.push({ type: "wall", x, y: run.ball.y });
  meetRails(run, from, events);

  const face = from.vx > 0 ? RIGHT : run.left ? LEFT : COURT.ballRadius;
  const reachesFace = from.vx > 0 ? from.x < face && x >= face : from.x > face && x <= face;
  if (reachesFace) {
    const at = { ...run.ball, x: face, y: heightAt(from, face) };
    if (from.vx > 0) meetPaddle(run, at, events);
    else if (run.left) meetRobot(run, run.left, at, events);
    else meetWall(run, at, events);
  } else if (x > COURT.width) {
    miss(run, events);
  } else if (x < 0) {
    reward(run, "goal", events);
    run.done++;
    awaitServe(run);
  }
}

/** A5: flat from the middle, and steeper towards the ends. */
function meetPaddle(run: Run, at: Run["ball"], events: Events): void {
  const { right, court } = run;
  const contact = placeOn(right.top, court.paddleHeight, at.y);
  if (Math.abs(contact) > 1) return;
  // In a corner there is no other way to take the ball, so that is neither aim nor risk.
  const isCornered = right.top === (contact < 0 ? 0 : court.height - court.paddleHeight);
  const place = isCornered ? 0 : contact;
  run.returns++;
  run.ball = heading(at, -1, STEEPEST * place, speedOf(run));
  setRally(run, run.rally + 1, events);
  reward(run, Math.abs(place) > EDGE_FROM ? "edge" : "return", events);
  if (run.stage.goal === "returns") run.done++;
  if (run.left && run.stage.number >= SMASH.fromStage && run.returns % SMASH.everyReturns === 0) {
    run.left = { top: run.left.top, isCharged: true };
    events.push({ type: "charge" });
  }
}

function meetRobot(
  run: Run,
  { top, isCharged }: NonNullable<Run["left"]>,
  at: Run["ball"],
  events: Events,
): void {
  const place = placeOn(top, COURT.robotHeight, at.y);
  if (Math.abs(place) > 1) return;
  const speed = Math.min(TOP_SPEED, speedOf(run) * (isCharged ? SMASH.speedUp : 1));
  run.ball = sentBack(at, 0.7 * STEEPEST * place, speed);
  run.left = { top, isCharged: false };
  events.push({ type: isCharged ? "smash" : "robot", x: at.x, y: at.y });
}

/** A flat ball comes back at an angle, towards the middle, or it could go to and fro for ever. */
function sentBack(at: Run["ball"], slope: number, speed: number): Run["ball"] {
  const least = at.y < COURT.centreY ? FLATTEST_BACK : -FLATTEST_BACK;
  return heading(at, 1, Math.abs(slope) < FLATTEST_BACK ? least : slope, speed);
}

/** A target that is hit moves to the wall's other end. */
function meetWall(run: Run, at: Run["ball"], events: Events): void {
  const { target } = run;
  run.ball = sentBack(at, at.vy / -at.vx, speedOfBall(at));
  if (!target || Math.abs(placeOn(target.top, COURT.targetHeight, at.y)) > 1) {
    events.push({ type: "wall", x: at.x, y: at.y });
    return;
  }
  reward(run, "target", events);
  run.target = { top: COURT.height - COURT.targetHeight - target.top };
}

/** A3: it costs the shield, or else a life and the multiplier. */
function miss(run: Run, events: Events): void {
  const { y } = run.ball;
  events.push({ type: run.hasShield ? "shield" : "miss", x: COURT.width, y });
  if (run.hasShield) {
    run.hasShield = false;
  } else {
    run.lives--;
    setRally(run, 0, events);
  }
  if (run.lives > 0) awaitServe(run);
}
