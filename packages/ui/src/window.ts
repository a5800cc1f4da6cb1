import type { Size } from "@ballpark/plugin";

export const SMALLEST: Size = { width: 60, height: 10 };
/** A window may be narrower, if it is this tall. */
export const NARROWEST: Size = { width: 40, height: 20 };

export function isTooSmall({ width, height }: Size): boolean {
  return [SMALLEST, NARROWEST].every((least) => width < least.width || height < least.height);
}

/** A screen is hidden in a window that is too small, and is laid out meanwhile for the smallest. */
export function layoutSize(window: Size): Size {
  if (!isTooSmall(window)) return window;
  const { width, height } = window;
  return { width: Math.max(SMALLEST.width, width), height: Math.max(SMALLEST.height, height) };
}
