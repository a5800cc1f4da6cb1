import type { Move } from "../match.ts";
import { isCutShort, linesOf, readBodyLine, readHeader } from "./lines.ts";
import {
  damaged,
  REPLAY_LIMITS,
  type Replay,
  type ReplayEnd,
  ReplayError,
  type ReplaySummary,
} from "./replay.ts";
import { readRuns } from "./runs.ts";

/**
 * Reads a replay from anywhere. It throws a {@link ReplayError} and nothing else. A file that
 * stops early, even in the middle of a line, is not damaged but unfinished.
 */
export function parseReplay(text: string): Replay {
  if (text.length > REPLAY_LIMITS.bytes) throw tooBig(`${REPLAY_LIMITS.bytes} bytes`);
  const { replay, excess } = parseReplayToLimit(text);
  if (excess) throw excess;
  return replay;
}

/**
 * As {@link parseReplay}, but a file that is past a limit is read as far as that, as an unfinished
 * replay. `excess` then says which limit it was.
 */
export function parseReplayToLimit(file: string): { replay: Replay; excess?: ReplayError } {
  const isTooLong = file.length > REPLAY_LIMITS.bytes;
  const text = isTooLong ? file.slice(0, file.lastIndexOf("\n", REPLAY_LIMITS.bytes) + 1) : file;
  if (isTooLong && !text) throw tooBig(`${REPLAY_LIMITS.bytes} bytes`);
  const lines = linesOf(text);
  let lineBefore = lines.next().value?.[0] ?? "";
  const header = readHeader(lineBefore);
  const moves: Move[] = [];
  const checkpoints: Replay["checkpoints"][number][] = [];
  const entries: Move[] = [];
  const tags = new Set<string>();
  let end: ReplayEnd | null = null;
  let leftAt: number | undefined;
  // Steps that are taken back count too, or a small file could keep the reader busy for ever.
  let stepsRead = 0;
  const add = (move: Move, times: number): void => {
    for (let i = 0; i < times; i++) moves.push(move);
  };
  const soFar = (): Replay => ({ ...header, tags: [...tags], end, moves, checkpoints, leftAt });
  const stopAt = (limit: string): { replay: Replay; excess: ReplayError } => ({
    replay: { ...soFar(), end: null },
    excess: tooBig(limit),
  });

  // What follows the last line end may be a line that a crash cut short.
  const tail = text.slice(Math.max(text.lastIndexOf("\n"), text.lastIndexOf("\r")) + 1).trim();

  for (const [source, line] of lines) {
    if (!end && source === tail && isCutShort(source) && lines.next().done) break;
    const body = readBodyLine(source, lineBefore, line);
    lineBefore = source;
    if (end && "state" in body) throw damaged(line, "it has a move after the end");
    end = "end" in body ? body.end : null;
    if (!("tag" in body)) leftAt = "back" in body ? body.at : undefined;

    if ("tags" in body && JSON.stringify(body.tags) !== JSON.stringify([...tags]))
      throw damaged(line, "its tags are not those of the lines before");
    if ("tag" in body && tags.add(body.tag).size > REPLAY_LIMITS.tags)
      return stopAt(`${REPLAY_LIMITS.tags} tags`);
    if ("move" in body) {
      if (++stepsRead > REPLAY_LIMITS.steps) return stopAt(`${REPLAY_LIMITS.steps} steps`);
      add(body.move, 1);
    }
    if ("ticks" in body) {
      if (entries.push(...body.new) > REPLAY_LIMITS.inputs)
        return stopAt(`${REPLAY_LIMITS.inputs} different inputs`);
      const runs = readRuns(body.ticks);
      if (!runs?.length || !runs.every(({ entry }) => entries[entry]))
        throw damaged(line, "its ticks cannot be read");
      stepsRead += runs.reduce((sum, { length }) => sum + length, 0);
      if (stepsRead > REPLAY_LIMITS.steps) return stopAt(`${REPLAY_LIMITS.steps} steps`);
      for (const { entry, length } of runs) add(entries[entry] as Move, length);
    }
    if ("state" in body) checkpoints.push({ steps: moves.length, state: body.state, line });
    if ("back" in body) {
      if (body.back > moves.length)
        throw damaged(line, "it goes back to a step that was never played");
      moves.length = body.back;
      while ((checkpoints.at(-1)?.steps ?? 0) > body.back) checkpoints.pop();
    }
  }
  return isTooLong ? stopAt(`${REPLAY_LIMITS.bytes} bytes`) : { replay: soFar() };
}

function tooBig(limit: string): ReplayError {
  return new ReplayError("too-big", `is past the limit of ${limit} for a replay`);
}

/**
 * Reads only a replay's first line and last two, which makes listing thousands quick. `start` and
 * `ending` are the two ends of the file; both may be the whole of it. The middle is not checked,
 * and an unfinished match's tags are not known.
 */
export function parseReplaySummary(start: string, ending: string): ReplaySummary {
  const header = readHeader(linesOf(start).next().value?.[0] ?? "");
  const text = ending.trimEnd();
  const lastBreak = Math.max(text.lastIndexOf("\n"), text.lastIndexOf("\r"));
  const last = text.slice(lastBreak + 1).trimStart();
  const hasEnd = last.startsWith('{"end"') && !isCutShort(last);
  const body = hasEnd && readBodyLine(last, text.slice(0, lastBreak).trimEnd(), "the end");
  // In place: a listing does this thousands of times, and a spread is slow.
  return Object.assign(header, body && "end" in body ? body : { tags: [], end: null });
}
