// Finds where each character or escape sequence ends.
import { characterKey, type KeyEvent, key, type TerminalEvent } from "./events.ts";
import { csiEvent, mouseEvent, ss3Event } from "./sequences.ts";

export const ESC = 0x1b;
const CTRL_C = 0x03;
/** Longer sequences are dropped, so memory stays bounded whatever arrives. */
const MAX_SEQUENCE = 4096;

/** How many bytes were used, and what they meant. `undefined` when more are needed. */
export type Parsed<Event = TerminalEvent> =
  readonly [length: number, event?: Event | undefined] | undefined;

export function parse(bytes: readonly number[], start: number): Parsed {
  if (bytes[start] !== ESC) return parseCharacter(bytes, start);
  const second = bytes[start + 1];
  if (second === undefined) return undefined;
  if (second === CTRL_C) return [1];
  if (second === ESC) return parseAfterEscape(bytes, start);
  const introducer = String.fromCharCode(second);
  if (introducer === "[") return parseCsi(bytes, start);
  if (introducer === "O") return parseSs3(bytes, start);
  if ("]P_^X".includes(introducer)) return parseString(bytes, start);
  const parsed = parseCharacter(bytes, start + 1);
  if (!parsed) return undefined;
  const [length, event] = parsed;
  return [length + 1, event && { ...event, text: "", alt: true }];
}

/** Some terminals send Alt and an arrow as an escape byte and then the arrow's own sequence. */
function parseAfterEscape(bytes: readonly number[], start: number): Parsed {
  const third = bytes[start + 2];
  if (third === undefined) return undefined;
  if (!"[O".includes(String.fromCharCode(third))) return [2, key("escape", { alt: true })];
  const parsed = parse(bytes, start + 1);
  if (!parsed) return undefined;
  const [length, event] = parsed;
  // A mouse or focus report has no such form, so before one it was the Escape key.
  if (event && event.type !== "key") return [1, key("escape")];
  return [length + 1, event && { ...event, text: "", alt: true }];
}

/** One UTF-8 character. Broken ones are skipped. */
export function parseCharacter(bytes: readonly number[], start: number): Parsed<KeyEvent> {
  const lead = bytes[start];
  if (lead === undefined) return undefined;
  if (lead < 0x80) return [1, characterKey(lead)];
  const length = Math.clz32(~lead << 24);
  if (length < 2 || length > 4) return [1];
  let code = lead & (0x7f >> length);
  for (let i = 1; i < length; i++) {
    const byte = bytes[start + i];
    if (byte === undefined) return undefined;
    if (byte >> 6 !== 2) return [i];
    code = (code << 6) | (byte & 0x3f);
  }
  return [length, code < 0x80 ? undefined : characterKey(code)];
}

/** The place of the first byte, after the two that introduce a sequence, that ends it. */
function findEnd(
  bytes: readonly number[],
  start: number,
  ends: (byte: number) => boolean,
): number | undefined {
  for (let i = start + 2; i < bytes.length; i++) {
    if (i - start >= MAX_SEQUENCE || ends(bytes[i] as number)) return i;
  }
  return undefined;
}

function parseCsi(bytes: readonly number[], start: number): Parsed {
  const third = String.fromCharCode(bytes[start + 2] ?? 0);
  // The Linux console's function keys, and mouse reports from terminals without the SGR form.
  if (third === "[" || third === "M") {
    const tail = bytes.slice(start + 3, start + (third === "M" ? 6 : 4));
    // A control cuts these short too, except 0, which is xterm's place beyond column 223.
    const cut = tail.findIndex((byte) => byte > 0 && byte < 0x20);
    if (cut >= 0) return [3 + cut];
    if (third === "[") {
      if (tail.length === 0) return undefined;
      const number = "ABCDE".indexOf(String.fromCharCode(...tail)) + 1;
      return [4, number ? key(`f${number}`) : undefined];
    }
    const [code, column, row] = tail.map((byte) => byte - 32);
    if (code === undefined || column === undefined || row === undefined) return undefined;
    return [6, column > 0 && row > 0 ? mouseEvent(code, column, row) : undefined];
  }
  // rxvt ends shifted keys with "$", which in a reply to a query ("?") is not the end.
  const ends = (byte: number): boolean =>
    byte < 0x20 || byte > 0x3f || (byte === 0x24 && third !== "?");
  return parseToFinal(bytes, start, ends, csiEvent);
}

function parseSs3(bytes: readonly number[], start: number): Parsed {
  const ends = (byte: number): boolean => byte < 0x30 || byte > 0x3b;
  return parseToFinal(bytes, start, ends, ss3Event);
}

function parseToFinal(
  bytes: readonly number[],
  start: number,
  ends: (byte: number) => boolean,
  meaning: (parameters: string, final: string) => TerminalEvent | undefined,
): Parsed {
  const end = findEnd(bytes, start, ends);
  if (end === undefined) return undefined;
  const final = bytes[end] as number;
  // A control cuts the sequence short and still counts, so Ctrl+C is never swallowed.
  if (final < 0x20 || final > 0x7e) return [end - start];
  const parameters = String.fromCharCode(...bytes.slice(start + 2, end));
  return [end - start + 1, meaning(parameters, String.fromCharCode(final))];
}

/** A reply such as a colour report, which runs to a bell or to `ESC \`. */
function parseString(bytes: readonly number[], start: number): Parsed {
  const end = findEnd(bytes, start, (byte) => byte < 0x20);
  if (end === undefined) return undefined;
  if (bytes[end] !== ESC) return [end - start + (bytes[end] === 0x07 ? 1 : 0)];
  if (end + 1 === bytes.length) return undefined;
  return [end - start + (bytes[end + 1] === 0x5c ? 2 : 0)];
}
