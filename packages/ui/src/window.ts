import type { Size } from "@ballpark/plugin";

export const SMALLEST: Size = { width: 60, height: 10 };

export function isTooSmall({ width, height }: Size): boolean {
  return width < SMALLEST.width || height < SMALLEST.height;
}

/** A screen is hidden in a window that is too small, and is laid out meanwhile for the smallest. */
export function layoutSize({ width, height }: Size): Size {
  return { width: Math.max(SMALLEST.width, width), height: Math.max(SMALLEST.height, height) };
}
