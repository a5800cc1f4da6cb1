/** A call of a typed array's `fill` costs about as much as a loop over so many cells. */
export const LONG_RUN = 24;

export function fillRange(plane: Int32Array, value: number, start: number, end: number): void {
  if (end - start > LONG_RUN) plane.fill(value, start, end);
  else for (let i = start; i < end; i++) plane[i] = value;
}
