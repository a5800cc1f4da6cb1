import { type Color, checkedColor } from "./style.ts";

/** Bits of colour that a terminal has, as Node counts them: none, 16, 256 or 16 million colours. */
export type ColorDepth = 1 | 4 | 8 | 24;

/** The colour that lies `amount` (0 to 1) of the way from one colour to another. */
export function blend(from: Color, to: Color, amount: number): Color {
  const share = Math.max(0, Math.min(1, amount));
  const first = checkedColor(from);
  const last = checkedColor(to);
  const channel = (shift: number): number => {
    const start = (first >> shift) & 255;
    return Math.round(start + (((last >> shift) & 255) - start) * share) << shift;
  };
  return channel(16) | channel(8) | channel(0);
}

/** For each value of a channel, the nearest of the six steps of the 256 colours' cube, and its level. */
const STEPS = Uint8Array.from({ length: 256 }, (_, value) =>
  value < 48 ? 0 : Math.max(1, Math.round((value - 55) / 40)),
);
const LEVELS = STEPS.map((step) => (step === 0 ? 0 : 55 + 40 * step));

const stepOf = (value: number): number => STEPS[value] as number;
const missOf = (value: number): number => (LEVELS[value] as number) - value;
const squared = (a: number, b: number, c: number): number => a * a + b * b + c * c;

/** The nearest of the 256 colours, leaving out the first 16, which every theme changes. */
export function nearestOf256(color: Color): number {
  const red = color >> 16;
  const green = (color >> 8) & 255;
  const blue = color & 255;
  // The greys are 8, 18 and so on, and the nearest is the one nearest to the channels' mean.
  const greyStep = Math.min(23, ((red + green + blue - 9) / 30) | 0);
  const grey = 8 + 10 * greyStep;
  const cubeError = squared(missOf(red), missOf(green), missOf(blue));
  if (squared(grey - red, grey - green, grey - blue) < cubeError) return 232 + greyStep;
  return 16 + 36 * stepOf(red) + 6 * stepOf(green) + stepOf(blue);
}

/** One of the 16 colours, chosen by hue: by distance, most soft colours would turn grey. */
export function nearestOf16(color: Color): number {
  const red = color >> 16;
  const green = (color >> 8) & 255;
  const blue = color & 255;
  const max = Math.max(red, green, blue);
  const min = Math.min(red, green, blue);
  if (max < 56) return 0;
  if (max - min < 48) {
    if (max < 150) return 8;
    return max < 225 ? 7 : 15;
  }
  const middle = (max + min) / 2;
  const hue = (red > middle ? 1 : 0) | (green > middle ? 2 : 0) | (blue > middle ? 4 : 0);
  return max > 215 ? hue + 8 : hue;
}
