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

export function channels(color: Color): [red: number, green: number, blue: number] {
  return [(color >> 16) & 255, (color >> 8) & 255, color & 255];
}

/** The nearest of the 256 colours, leaving out the first 16, which every theme changes. */
export function nearestOf256(color: Color): number {
  const [red, green, blue] = channels(color);
  const step = (value: number): number =>
    value < 48 ? 0 : Math.max(1, Math.round((value - 55) / 40));
  const level = (value: number): number => (step(value) === 0 ? 0 : 55 + 40 * step(value));
  const error = (r: number, g: number, b: number): number =>
    (r - red) ** 2 + (g - green) ** 2 + (b - blue) ** 2;

  const greyStep = Math.max(0, Math.min(23, Math.round(((red + green + blue) / 3 - 8) / 10)));
  const grey = 8 + 10 * greyStep;
  if (error(grey, grey, grey) < error(level(red), level(green), level(blue))) return 232 + greyStep;
  return 16 + 36 * step(red) + 6 * step(green) + step(blue);
}

/** One of the 16 colours, chosen by hue: by distance, most soft colours would turn grey. */
export function nearestOf16(color: Color): number {
  const [red, green, blue] = channels(color);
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
