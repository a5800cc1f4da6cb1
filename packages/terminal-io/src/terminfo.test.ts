import fc from "fast-check";
import { expect, test } from "vitest";
import { keysInTerminfo } from "./terminfo.ts";

/** A compiled entry with these strings, by their places. Its name and one switch need a byte of padding. */
function entry(strings: Record<number, string>, numberBytes = 2): Uint8Array {
  const short = (value: number) => [value & 255, (value >> 8) & 255];
  const table: number[] = [];
  const offsets = Array.from({ length: 270 }, (_, index) => {
    if (strings[index] === undefined) return short(-1);
    const offset = table.length;
    table.push(...Array.from(strings[index], (char) => char.charCodeAt(0)), 0);
    return short(offset);
  });
  const header = [numberBytes === 2 ? 0o432 : 0o1036, 2, 1, 1, 270, table.length].flatMap(short);
  const before = [120, 0, 1, 0, ...Array(numberBytes).fill(0)];
  return Uint8Array.from([...header, ...before, ...offsets.flat(), ...table]);
}

test.each([2, 4])("reads the keys of an entry with numbers of %i bytes", (numberBytes) => {
  const file = entry({ 87: "\x1bA", 81: "\x9b6~", 66: "\x1b[M", 70: "\x1bOt" }, numberBytes);
  expect(keysInTerminfo(file)).toEqual({ "\x1bA": "up", "\x9b6~": "pagedown", "\x1b[M": "f1" });
});

test("names F1 to F12, silences the rest, and leaves those with modifiers to the decoder", () => {
  const named = { 67: "\x1b[V", 68: "\x1b[N", 75: "\x1b[U", 217: "\x1b[X", 218: "\x1b[Y" };
  const modified = { 230: "\x1b[1;5P", 234: "\x1b[15;5~", 244: "\x1b[1;6R", 228: "\x1b[11^" };
  expect(keysInTerminfo(entry({ ...named, ...modified }))).toEqual({
    "\x1b[N": "f2",
    "\x1b[U": "f9",
    "\x1b[V": "f10",
    "\x1b[X": "f12",
    "\x1b[Y": null,
  });
});

test("leaves text, Enter, Escape, Ctrl+C and Backspace their meaning", () => {
  const file = entry({ 87: "k", 61: "\r", 76: "\x1b", 81: "\x03", 59: "\x7f", 79: "\b", 55: "\b" });
  expect(keysInTerminfo(file)).toEqual({ "\b": "backspace" });
});

test("takes no half of a sequence from a file that is cut short, and nothing from any other file", () => {
  const file = entry({ 87: "\x1b[123z" });
  for (let length = 0; length < file.length; length++)
    expect(keysInTerminfo(file.subarray(0, length))).toEqual({});
  fc.assert(
    fc.property(fc.uint8Array(), (bytes) => Object.keys(keysInTerminfo(bytes)).length === 0),
    { seed: 1 },
  );
});
