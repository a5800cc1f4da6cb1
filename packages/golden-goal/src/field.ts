import type { Seat } from "@ballpark/core";

/** A place on the field: column 0–4 from the left, row 0–2 from the top. */
export type Zone = readonly [x: number, y: number];

/** A zone as text, such as `"3,1"`. */
export type ZoneName = `${number},${number}`;

export const COLUMNS = 5;
export const ROWS = 3;

/** All fifteen zones, column by column. */
export const ZONES: readonly Zone[] = Array.from(
  { length: COLUMNS * ROWS },
  (_, index): Zone => [Math.floor(index / ROWS), index % ROWS],
);

export const CENTRE: Zone = [2, 1];
const LEFT_GOAL: Zone = [0, 1];
const RIGHT_GOAL: Zone = [4, 1];

/** A zone's place in {@link ZONES}. */
export function zoneIndex(zone: Zone): number {
  return zone[0] * ROWS + zone[1];
}

/** A zone as text, which is also the action that moves there. */
export function zoneName(zone: Zone): ZoneName {
  return `${zone[0]},${zone[1]}`;
}

/** Whether two zones are the same place. */
export function sameZone(a: Zone, b: Zone): boolean {
  return a[0] === b[0] && a[1] === b[1];
}

/** How many moves it takes to get from one zone to the other. */
export function distance(a: Zone, b: Zone): number {
  return Math.max(Math.abs(a[0] - b[0]), Math.abs(a[1] - b[1]));
}

/** The goal that a seat attacks. */
export function goalAttackedBy(seat: Seat): Zone {
  return seat === 1 ? RIGHT_GOAL : LEFT_GOAL;
}

const BY_NAME = new Map(ZONES.map((zone) => [zoneName(zone), zone]));

/** The zone that a move action names. Throws if there is none. */
export function zoneNamed(name: ZoneName): Zone {
  const zone = BY_NAME.get(name);
  if (!zone)
    throw new RangeError(`${JSON.stringify(name)} is not a zone: they run from 0,0 to 4,2`);
  return zone;
}

/** Works something out once for each zone, and returns the look-up. */
export function perZone<T>(compute: (zone: Zone) => T): (zone: Zone) => T {
  const table = ZONES.map(compute);
  return (zone) => table[zoneIndex(zone)] as T;
}
