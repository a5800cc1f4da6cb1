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

/** Whether a pair of numbers is on the field. */
export function isZone(zone: Zone): boolean {
  const same = ZONES[zoneIndex(zone)];
  return same !== undefined && sameZone(same, zone);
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

// Written out, because engines compare literal strings by address, and built ones letter by letter.
// biome-ignore format: one column a line
const NAMES: readonly ZoneName[] = [
  "0,0", "0,1", "0,2",
  "1,0", "1,1", "1,2",
  "2,0", "2,1", "2,2",
  "3,0", "3,1", "3,2",
  "4,0", "4,1", "4,2",
];

/** The zone that a move action names. Throws if there is none. */
export function zoneNamed(name: ZoneName): Zone {
  if (typeof name !== "string") return refuseName(name);
  // Reading the digits is quicker than a Map.
  const index = (name.charCodeAt(0) - 48) * ROWS + (name.charCodeAt(2) - 48);
  return index >= 0 && NAMES[index] === name ? (ZONES[index] as Zone) : refuseName(name);
}

function refuseName(name: string): never {
  throw new RangeError(`${JSON.stringify(name)} is not a zone: they run from 0,0 to 4,2`);
}

/** The names of the zones that pass a test, in the order of {@link ZONES}. */
export function namesWhere(test: (zone: Zone) => boolean): ZoneName[] {
  return NAMES.filter((_, index) => test(ZONES[index] as Zone));
}

/** Returns a look-up that works something out once for each zone, when it is first asked. */
export function perZone<T>(compute: (zone: Zone) => T): (zone: Zone) => T {
  const table: (T | undefined)[] = ZONES.map(() => undefined);
  return (zone) => {
    const index = zoneIndex(zone);
    table[index] ??= compute(ZONES[index] as Zone);
    return table[index];
  };
}
