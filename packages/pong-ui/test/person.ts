// A model of someone playing Pong, for comparing courts and ways to steer. Its numbers are guesses.
import type { Bot } from "@ballpark/core";
import { KeySource, type Scheme } from "@ballpark/play/match";
import type { Track } from "@ballpark/plugin";
import type { PaddleInput, PongState } from "@ballpark/pong";
import type { Random } from "@ballpark/rng-clock";
import type { Direction } from "@ballpark/terminal-io";
import { classicTrack } from "../src/presentation.ts";

export interface Keyboard {
  readonly scheme: Scheme;
  /** How a held key repeats, where that matters. */
  readonly repeat?: { readonly delayMs: number; readonly perSecond: number };
}

export interface Skill {
  /** It acts on where the ball was this long ago, and thinks again this often. */
  readonly reactionTicks: number;
  /** What the usual error of a guess is multiplied by. */
  readonly error: number;
  /** The standard deviation of a stop's timing. */
  readonly timingMs: number;
  /** Whether it knows that a glide carries on, and lets go half a tap early. */
  readonly foreseesGlide?: boolean;
}

export const USUAL: Skill = { reactionTicks: 18, error: 1, timingMs: 40 };

interface Seen {
  readonly ball: { readonly vx: number };
  readonly right: { readonly top: number };
  readonly court: { readonly paddleHeight: number };
}

/** What the model needs to know of a game. */
interface Sight<State> {
  track(state: State): Track;
  stepsPerTick(state: State): number;
  /** Whether there is anything to react to. */
  isLive(state: State): boolean;
  /** Where it wants the paddle's middle. */
  guess(state: State, random: Random): number;
}

const PAIR = ["up", "down"] as const;
const keyFor = (direction: number) => PAIR[direction < 0 ? 0 : 1];
const TICK_MS = 1000 / 60;
/** Standard deviations of its guess in the classic court, for each row and column still to fly. */
const ERROR_PER_ROW = 0.15;
const ERROR_PER_COLUMN = 0.02;
const SHORTEST_PRESS_MS = 70;
/** Without releases, it drums on the key in place of holding it if two taps will do. */
export const TAPPING = { delayMs: 170, perSecond: 6 };

interface Stroke {
  readonly direction: Direction;
  /** Where the paddle's middle will be when the finger acts. */
  readonly stopAt: number;
  readonly since: number;
  readonly repeatMs: number;
  nextRepeat: number;
}

/** A person at the right paddle of classic Pong. */
export function personAt(keyboard: Keyboard): Bot<PongState, PaddleInput> {
  return modelledPerson<PongState>(keyboard, USUAL, {
    track: ({ court, right }) => classicTrack(court, right.top),
    stepsPerTick: ({ court }) => 1 / court.ticksPerRow,
    isLive: ({ ball }) => ball.vx !== 0,
    guess,
  });
}

/** A person for one match, who has only keys, and the app's own controls. */
export function modelledPerson<State extends Seen>(
  { scheme, repeat }: Keyboard,
  { reactionTicks, timingMs, foreseesGlide }: Skill,
  sight: Sight<State>,
): Bot<State, PaddleInput> {
  const seen: State[] = [];
  let controls: KeySource | undefined;
  let stroke: Stroke | undefined;
  let thinksAt = 0;
  let tick = 0;

  return ({ state, random }) => {
    const { court, right } = state;
    const track = sight.track(state);
    const now = ++tick * TICK_MS;
    const middle = right.top + court.paddleHeight / 2;
    controls ??= new KeySource([], scheme, { inputs: PAIR, perTap: track.perTap });
    seen.push(state);
    const late = (seen.length > reactionTicks && seen.shift()) || undefined;

    if (stroke) {
      const { direction, stopAt, since } = stroke;
      const isAtWall = track.position === (direction < 0 ? 0 : track.last);
      if (now - since >= SHORTEST_PRESS_MS && (isAtWall || (middle - stopAt) * direction >= 0)) {
        if (scheme === "hold") controls.key(keyFor(direction), "release", now);
        if (scheme === "latch" && !isAtWall) controls.key(keyFor(-direction), "press", now);
        stroke = undefined;
        thinksAt = tick + reactionTicks / 2;
      } else if (repeat && now >= stroke.nextRepeat) {
        controls.key(keyFor(direction), "press", stroke.nextRepeat);
        stroke.nextRepeat += stroke.repeatMs;
      }
    } else if (late && sight.isLive(late) && sight.isLive(state)) {
      const hasTurned = late.ball.vx * (seen[0]?.ball.vx ?? 0) < 0;
      if (hasTurned) thinksAt = tick + 1;
      if (tick >= thinksAt) {
        thinksAt = tick + reactionTicks;
        const target = sight.guess(late, random);
        if (Math.abs(target - middle) > court.paddleHeight / 4) {
          const direction = target < middle ? -1 : 1;
          const slip = ((normal(random) * timingMs) / TICK_MS) * sight.stepsPerTick(state);
          const early = scheme === "glide" && foreseesGlide ? track.perTap : 1;
          const stopAt = target - (direction * early) / 2 + slip;
          const isNear = Math.abs(stopAt - middle) <= 2 * track.perTap;
          const { delayMs, perSecond } = (!isNear && repeat) || TAPPING;
          stroke = {
            direction,
            stopAt,
            since: now,
            repeatMs: 1000 / perSecond,
            nextRepeat: now + delayMs,
          };
          controls.key(keyFor(direction), "press", now);
        }
      }
    }
    return (controls.next(PAIR, now, track) ?? "stay") as PaddleInput;
  };
}

/** The row to wait on: the middle while the ball is leaving, or about where it will arrive. */
function guess({ ball, court }: PongState, random: Random): number {
  if (ball.vx < 0) return court.centreY;
  const columns = Math.max(0, court.rightPaddleX - ball.x);
  const drop = (columns * ball.vy) / ball.vx;
  const error = normal(random) * (ERROR_PER_ROW * Math.abs(drop) + ERROR_PER_COLUMN * columns);
  const rows = court.bottom + 1 - court.top;
  const folded = Math.abs(ball.y - court.top + drop + error) % (2 * rows);
  return court.top + Math.min(folded, 2 * rows - folded);
}

/** Near enough to a standard normal number, and the same on every machine. */
export function normal(random: Random): number {
  return 2 * (random.float() + random.float() + random.float() - 1.5);
}
