// Reads the keys from a compiled terminfo entry, whose layout is in the term(5) manual.
import type { OwnKeys } from "./events.ts";

const HEADER_BYTES = 12;
/** The bytes that each number takes, by the file's magic number. */
const NUMBER_BYTES: Readonly<Record<number, number>> = { 282: 2, 542: 4 };

/** Each key's place among an entry's strings. Of two with the same sequence, the later counts. */
const NAMED: readonly (readonly [name: string, index: number])[] = [
  ["insert", 77],
  ["delete", 59],
  ["home", 76],
  ["end", 164],
  ["pageup", 82],
  ["pagedown", 81],
  ["up", 87],
  ["down", 61],
  ["left", 79],
  ["right", 83],
  ["enter", 165],
  ["backspace", 55],
];
const range = (from: number, to: number): number[] =>
  Array.from({ length: to - from + 1 }, (_, offset) => from + offset);
const F1_TO_F12 = [66, ...range(68, 75), 67, 216, 217];
/** F0 and F13 to F63 have no name. */
const FUNCTION_KEYS = [
  ...[65, ...range(218, 268)].map((index) => [null, index] as const),
  ...F1_TO_F12.map((index, place) => [`f${place + 1}`, index] as const),
];
/**
 * What an entry lists as function keys, and the decoder knows better: the VT100's number pad, and
 * F1 to F12 with modifiers, some of which look like the cursor's place.
 */
const KNOWN = /^\x1b(O|\[\d+(;\d+[~PQRS]|[$^@])$)/;

/**
 * The sequences of a terminal's own keys, from the bytes of its terminfo file. A function key past F12
 * has `null`, so that no part of it is taken for other keys. A file that is not terminfo gives none.
 */
export function keysInTerminfo(file: Uint8Array): OwnKeys {
  const short = (at: number): number => (file[at] ?? 0xff) | ((file[at + 1] ?? 0xff) << 8);
  const numberBytes = NUMBER_BYTES[short(0)];
  if (!numberBytes) return {};
  const numbers = HEADER_BYTES + short(2) + short(4);
  const offsets = numbers + (numbers % 2) + short(6) * numberBytes;
  const table = offsets + 2 * short(8);
  const stringAt = (index: number): string => {
    const offset = index < short(8) ? short(offsets + 2 * index) : Infinity;
    const bytes = offset < short(10) ? file.subarray(table + offset, table + offset + 32) : [];
    return String.fromCharCode(...bytes).match(/^[^\0]*(?=\0)/)?.[0] ?? "";
  };
  const keys = [
    ...FUNCTION_KEYS.map(([name, index]) => [stringAt(index), name] as const).filter(
      ([sequence]) => !KNOWN.test(sequence),
    ),
    ...NAMED.map(([name, index]) => [stringAt(index), name] as const),
  ];
  return Object.fromEntries(keys.filter(([sequence]) => isSafe(sequence)));
}

/** No entry may take over text, Enter, Tab, Escape or Ctrl+C. Many are wrong about DEL, too. */
function isSafe(sequence: string): boolean {
  return /^[\x01-\x1f\x80-\x9f]/.test(sequence) && !/\x03|^[\r\t\x1b]$|^\x1b[[O]$/.test(sequence);
}
