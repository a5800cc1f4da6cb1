// A replay is JSON lines. Each ends in a check over its own text and the check before it,
// so a changed, missing or moved line shows, and shows where.
import * as v from "valibot";
import { checksum } from "../checksum.ts";
import {
  damaged,
  FORMAT,
  REPLAY_LIMITS,
  ReplayError,
  type ReplayHeader,
  VERSION,
} from "./replay.ts";

const CHECK = /,"check":"([0-9a-f]{8})"\}$/;
const CHECK_LENGTH = ',"check":"00000000"}'.length;
const LF = 10;
const CR = 13;

const text = v.pipe(v.string(), v.maxLength(REPLAY_LIMITS.textLength));
const count = v.pipe(v.number(), v.safeInteger(), v.minValue(0));
const player = v.object({ name: text, who: text });
const inputs = { p1: v.optional(text), p2: v.optional(text), call: v.optional(text) };

const HEADER = v.object({
  format: v.literal(FORMAT),
  version: v.literal(VERSION),
  game: text,
  rules: v.pipe(count, v.minValue(1)),
  config: v.record(text, v.unknown()),
  seed: v.pipe(v.string(), v.maxLength(REPLAY_LIMITS.seedLength)),
  players: v.strictTuple([player, player]),
  started: text,
});

const BODY = {
  move: v.object({
    move: v.object({ ...inputs, at: v.optional(count), key: v.optional(text) }),
    state: text,
  }),
  ticks: v.object({
    new: v.optional(v.array(v.object(inputs)), []),
    ticks: v.string(),
    state: text,
  }),
  tag: v.object({ tag: text }),
  back: v.object({ back: count, at: v.optional(count) }),
  end: v.object({
    end: v.object({
      winner: v.picklist([1, 2, "draw"]),
      steps: count,
      score: v.strictTuple([v.number(), v.number()]),
      calls: v.record(text, count),
    }),
    tags: v.array(text),
  }),
};
const KINDS = Object.keys(BODY) as (keyof typeof BODY)[];

export type BodyLine = v.InferOutput<(typeof BODY)[keyof typeof BODY]>;
type Where = Parameters<typeof damaged>[0];

/** A line's text, without its line end. It is ASCII, so that printing a replay is harmless. */
export function writeLine(value: object, lineBefore: string): string {
  const escaped = (char: string): string =>
    `\\u${char.charCodeAt(0).toString(16).padStart(4, "0")}`;
  const body = JSON.stringify(value)
    .replace(/[^ -~]/g, escaped)
    .slice(0, -1);
  return `${body},"check":"${checksum(checkOf(lineBefore) + body)}"}`;
}

function checkOf(line: string): string {
  return line.slice(-10, -2);
}

/**
 * A file's lines with their numbers, however an editor or a mail program has ended, padded or
 * spaced them. They come one at a time, so that a bad file is refused at its first fault.
 */
export function* linesOf(file: string): Generator<[source: string, line: number], undefined> {
  let line = 1;
  let start = 0;
  for (let at = 0; at <= file.length; at++) {
    const code = at < file.length ? file.charCodeAt(at) : LF;
    if (code !== LF && code !== CR) continue;
    // Trimming also drops a byte-order mark.
    const source = at > start && file.slice(start, at).trim();
    if (source) yield [source, line];
    if (code === LF || file.charCodeAt(at + 1) !== LF) line++;
    start = at + 1;
  }
}

/** Whether a line has its check and nothing after it, or was cut off before that. */
export function isCutShort(line: string): boolean {
  return line.startsWith("{") && !/"check":"[^"]*"\}|"check":.{11}/.test(line);
}

export function readHeader(line: string): ReplayHeader {
  if (!line) throw new ReplayError("foreign", "is empty");
  // The version is read first and loosely: a later format may do all the rest differently.
  const start = line.slice(0, 200);
  if (!start.includes(`"${FORMAT}"`)) {
    if (CHECK.test(line.slice(-CHECK_LENGTH))) throw damaged(1, "it does not name the format");
    throw new ReplayError("foreign", "is not a Ballpark replay, or is damaged at line 1");
  }
  const claimed = Number(/"version":\s*(\d+)\s*[,}]/.exec(start)?.[1]);
  // If the check fits this version instead, the digit is damaged and an upgrade would not help.
  if (claimed > VERSION && !isIntact(line.replace(/"version":\d+/, `"version":${VERSION}`), ""))
    throw tooNew(`format version ${claimed}`);
  const { game, rules, config, seed, players, started } = validate(
    HEADER,
    readChecked(line, "", 1),
    1,
  );
  return { game, rules, config, seed, players, started };
}

export function tooNew(what: string): ReplayError {
  return new ReplayError("too-new", `is from a newer Ballpark (${what}). Upgrade to open it`);
}

export function readBodyLine(line: string, lineBefore: string, where: Where): BodyLine {
  const value = readChecked(line, lineBefore, where);
  const kind = KINDS.find((name) => name in value);
  if (!kind) throw damaged(where, "it is no kind of line that a replay has");
  return validate(BODY[kind], value, where);
}

/** Whether every line of a replay fits its check. It reads nothing else, so it is quick. */
export function isReplayIntact(file: string): boolean {
  let lineBefore = "";
  for (const [source] of linesOf(file)) {
    if (!isIntact(source, lineBefore)) return false;
    lineBefore = source;
  }
  return lineBefore !== "";
}

function isIntact(line: string, lineBefore: string): boolean {
  const expected = checksum(checkOf(lineBefore) + line.slice(0, -CHECK_LENGTH));
  return line.endsWith(`,"check":"${expected}"}`);
}

function readChecked(line: string, lineBefore: string, where: Where): object {
  if (line.length > REPLAY_LIMITS.lineLength)
    throw damaged(where, `it is over ${REPLAY_LIMITS.lineLength} characters long`);
  if (!isIntact(line, lineBefore)) throw damaged(where, "its checksum does not match");
  try {
    return JSON.parse(line);
  } catch {
    throw damaged(where, "it is not JSON");
  }
}

function validate<Schema extends v.GenericSchema>(
  schema: Schema,
  value: unknown,
  where: Where,
): v.InferOutput<Schema> {
  const result = v.safeParse(schema, value, { abortEarly: true });
  if (result.success) return result.output;
  throw damaged(where, `"${v.getDotPath(result.issues[0])?.slice(0, 40)}" has no valid value`);
}
