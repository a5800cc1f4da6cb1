// A replay is JSON lines. Each ends in a check over its own text and the check before it,
// so a changed, missing or moved line shows, and shows where.
import * as v from "valibot";
import { checksum } from "../checksum.ts";
import { damaged, FORMAT, REPLAY_LIMITS, ReplayError, VERSION } from "./replay.ts";

const CHECK = /,"check":"([0-9a-f]{8})"\}$/;
const CHECK_LENGTH = ',"check":"00000000"}'.length;

const text = v.pipe(v.string(), v.maxLength(REPLAY_LIMITS.textLength));
const count = v.pipe(v.number(), v.safeInteger(), v.minValue(0));
const player = v.object({ name: text, who: text });
const inputs = { p1: v.optional(text), p2: v.optional(text), call: v.optional(text) };

const HEADER = v.object({
  game: text,
  rules: count,
  config: v.record(text, v.unknown()),
  seed: v.string(),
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
  back: v.object({ back: count }),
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

/** A file's lines, however an editor or a mail program has ended them. The last may be cut short. */
export function splitLines(file: string): string[] {
  return file.replace(/^\uFEFF/, "").split(/\r\n|\r|\n/);
}

/** Whether a line has its check and nothing after it, or was cut off before that. */
export function isCutShort(line: string): boolean {
  return line.startsWith("{") && !/"check":"[^"]*"\}|"check":.{11}/.test(line);
}

export function readHeader(line: string): v.InferOutput<typeof HEADER> {
  // The version is read first and loosely: a later format may do all the rest differently.
  const start = line.slice(0, 200);
  if (!start.includes(`"${FORMAT}"`)) {
    if (CHECK.test(line.slice(-CHECK_LENGTH))) throw damaged(1, "it does not name the format");
    throw new ReplayError("foreign", "is not a Ballpark replay, or is damaged at line 1");
  }
  const version = Number(/"version":\s*(\d+)/.exec(start)?.[1]);
  if (version > VERSION) throw tooNew(`format version ${version}`);
  return validate(HEADER, readChecked(line, "", 1), 1);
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

function readChecked(line: string, lineBefore: string, where: Where): object {
  if (line.length > REPLAY_LIMITS.lineLength)
    throw damaged(where, `it is over ${REPLAY_LIMITS.lineLength} characters long`);
  const expected = checksum(checkOf(lineBefore) + line.slice(0, -CHECK_LENGTH));
  if (CHECK.exec(line.slice(-CHECK_LENGTH))?.[1] !== expected)
    throw damaged(where, "its checksum does not match");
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
