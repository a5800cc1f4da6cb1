import type { Inputs, Seat } from "@ballpark/core";
import { Random } from "@ballpark/rng-clock";
import { type Level, type PaddleInput, type PongConfig, type PongState, pong } from "../src/mod.ts";
import { type PongStep, SIZES, start, towards } from "./scenes.ts";

const INPUTS: readonly PaddleInput[] = ["stay", "up", "down"];

/** Any config. Most courts are small, because that is where things meet most often. */
export function randomConfig(random: Random): PongConfig {
  const [width, height] = random.pick([
    [random.int(60, 70), random.int(10, 14)],
    [random.int(60, 100), random.int(10, 30)],
    [random.int(60, 240), random.int(10, 70)],
    [random.int(60, 1000), random.int(10, 16)],
    [random.int(60, 1000), random.int(10, 500)],
    random.pick(SIZES),
  ] as const);
  return {
    width,
    height,
    level: random.int(1, 4) as Level,
    lives: random.int(1, 10),
    countdown: random.pick([0, 1, 2, 18]),
    versus: random.float() < 0.35,
  };
}

/** A player in one of four styles. Two of them go for the awkward contacts at the paddle's ends. */
function randomPlayer(random: Random, seat: Seat): (state: PongState) => PaddleInput {
  const style = random.pick(["mash", "track", "graze", "swipe"]);
  let held: PaddleInput = "stay";
  let side = 1;
  return (state) => {
    const { ball, court } = state;
    if (style === "track") return towards(state, seat, ball.y);
    if (random.float() < 0.1) held = random.pick(INPUTS);
    if (style === "mash") return held;
    if (Math.abs(ball.x - court.centreX) < 1) side = random.pick([-1, 1]);
    const column = seat === 1 ? court.rightPaddleX : court.leftPaddleX;
    const isPassing = Math.floor(ball.x) === column;
    if (style === "swipe" && isPassing) return towards(state, seat, ball.y);
    const gap = style === "swipe" ? 1 : 0;
    return towards(state, seat, ball.y + side * (court.paddleHeight / 2 + gap));
  };
}

/** Makes up the moves of a game: both players, and now and then the level key. */
export function randomMoves(random: Random): (state: PongState) => Inputs<PaddleInput> {
  const [p1, p2] = [randomPlayer(random, 1), randomPlayer(random, 2)];
  const levelOdds = random.pick([0, 0, 0.002, 0.05]);
  return (state) => {
    if (state.config.versus) return { p1: p1(state), p2: p2(state) };
    return random.float() < levelOdds ? { call: "next-level" } : { p1: p1(state) };
  };
}

/** Looks at one step of a game, and throws if something is wrong. */
export type Watcher = (
  before: PongState,
  step: PongStep,
  inputs: Inputs<PaddleInput>,
  roll: number,
) => void;

/** Plays seeded games, each under a fresh watcher. A failure names the game and shows the step. */
export function watchGames(
  seed: string,
  games: number,
  watch: (first: PongState) => Watcher,
  fixed: Partial<PongConfig> = {},
): void {
  for (let game = 0; game < games; game++) {
    const random = new Random(seed, game);
    let state = start({ ...randomConfig(random), ...fixed });
    const [move, watcher] = [randomMoves(random), watch(state)];
    // Long enough for the singularity, and for a few crossings of a small court or one of any.
    const steps = Math.max(600, (1.6 * state.config.width) / state.court.serveSpeed);
    for (let i = 0; i < steps && state.winner === null; i++) {
      const [inputs, roll] = [move(state), random.float()];
      const step = pong.step(state, inputs, roll);
      try {
        watcher(state, step, inputs, roll);
      } catch (cause) {
        const details = JSON.stringify({ before: state, inputs, roll, step });
        throw new Error(`Game ${game}, step ${i}: ${cause}\n${details}`, { cause });
      }
      state = step.state;
    }
  }
}
