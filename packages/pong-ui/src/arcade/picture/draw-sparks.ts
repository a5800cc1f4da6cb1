import type { Color, Point } from "@ballpark/ascii-renderer";
import { around, type Drawing, faded } from "./scene.ts";

/** For each event: its tone, how many units its sparks fly, and for how many ticks. */
const BURSTS = [
  ["wall", "muted", 2.5, 9],
  ["return", "team1", 4, 15],
  ["robot", "team2", 4, 15],
  ["edge", "accent", 7, 20],
  ["smash", "bad", 9, 20],
  ["piece", "good", 6, 25],
  ["graze", "singularity", 6, 25],
  ["target", "accent", 10, 30],
  ["goal", "team2", 16, 40],
  ["shield", "good", 14, 35],
  ["miss", "bad", 14, 35],
] as const;
/** Sparks move and fade in a few steps, since every change is bytes on the wire. */
const STEPS = 5;
const FIREWORK_TONES = ["accent", "team1", "team2", "good", "singularity"] as const;
/** Where each goes off, as shares of the court. None is near the paddle, or behind the closing card. */
const FIREWORKS = [
  [0.12, 0.25],
  [0.86, 0.72],
  [0.16, 0.75],
  [0.88, 0.24],
  [0.42, 0.14],
  [0.6, 0.86],
] as const;

export function drawSparks(drawing: Drawing): void {
  const { look, effects, fireworks } = drawing;
  if (look.reducedMotion) return;
  for (const [type, tone, reach, ticks] of BURSTS) {
    for (const { event, fade } of effects.recent(type, ticks))
      if (!drawing.state.ending) burst(drawing, event, reach, fade, look.palette[tone]);
  }
  if (fireworks !== undefined) drawFireworks(drawing, fireworks, 18, 1);
  // During play they keep away from both paddles.
  else for (const { fade } of effects.recent("best", 120)) drawFireworks(drawing, fade, 6, 0.5);
}

function drawFireworks(drawing: Drawing, progress: number, count: number, spread: number): void {
  const { width, height } = drawing.state.court;
  const atOnce = 4;
  for (let index = 0; index < count; index++) {
    const age = (progress * (count + atOnce - 1) - index) / atOnce;
    if (age < 0 || age >= 1) continue;
    const [x, y] = FIREWORKS[index % FIREWORKS.length] ?? [0, 0];
    const at = { x: (x * spread + (1 - spread) / 4) * width, y: y * height };
    const color = drawing.look.palette[FIREWORK_TONES[index % FIREWORK_TONES.length] ?? "accent"];
    for (const reach of [11, 7]) burst(drawing, at, reach, age, color);
  }
}

function burst({ pen, look }: Drawing, at: Point, reach: number, fade: number, color: Color): void {
  const step = Math.floor(fade * STEPS) / STEPS;
  const flown = reach * Math.sqrt(step + 1 / STEPS);
  const count = Math.round((4 + reach) / Math.sqrt(Math.max(0.3, pen.grain)));
  const shade = faded(look, color, 0.1 + 0.7 * step);
  for (let spark = 0; spark < count; spark++)
    pen.dot(around(at, flown * (spark % 2 ? 1 : 0.7), (spark + at.y) / count), shade);
}
