import { checksum } from "../src/checksum.ts";
import { Match, type Move, Playback, parseReplay, Recorder, ReplayError } from "../src/mod.ts";
import { type Race, type RaceConfig, type RaceInput, race } from "./race.ts";

/** The race in real time, at ten ticks a second. */
export const dash: Race = { ...race, id: "dash", realTime: true, stepsPerSecond: 10 };

/** A match with a recorder on it. */
export function recording(game: Race, config: Partial<RaceConfig> = {}, seed = "seed") {
  const match = new Match(game, config, seed);
  const lines: string[] = [];
  const recorder = new Recorder(match, (line) => lines.push(line));
  const play = (...moves: Move<RaceInput>[]): void => {
    for (const move of moves) match.play(move);
  };
  return { match, recorder, lines, play, text: () => lines.join("") };
}

/** Seven lines: the header, a move that is taken back, a take-back, a tag, two moves and the end. */
export function smallRace(): string {
  const { match, recorder, play, text } = recording(race, { length: 1 });
  const start = match.snapshot();
  play({ p1: "wait" });
  match.restore(start);
  recorder.tag("coached");
  play({ p1: "wait", at: 500 }, { p2: "walk", at: 900 });
  return text();
}

/** Five lines: the header, three of ticks and the end. */
export function smallDash(): string {
  const { play, text } = recording(dash, { length: 12, together: true });
  for (let tick = 0; tick < 24; tick++) play({ p1: tick % 4 < 2 ? "wait" : "walk", p2: "wait" });
  return text();
}

/** A replay's lines as values, without their checks. */
export function valuesOf(text: string): Record<string, unknown>[] {
  return text
    .trimEnd()
    .split("\n")
    .map((line) => {
      const { check, ...value } = JSON.parse(line);
      return value;
    });
}

/** Any lines with valid checks, made as docs/formats.md says and not by the recorder. */
export function forge(values: readonly (object | string)[]): string {
  let check = "";
  return values
    .map((value) => {
      const body = (typeof value === "string" ? value : JSON.stringify(value)).slice(0, -1);
      check = checksum(check + body);
      return `${body},"check":"${check}"}\n`;
    })
    .join("");
}

/** `whole`, `unfinished`, or the error's kind and message. Any other error is thrown on. */
export function verdictOn(text: string, game: Race = race): string {
  try {
    return new Playback(game, parseReplay(text)).replay.end ? "whole" : "unfinished";
  } catch (error) {
    if (error instanceof ReplayError) return `${error.kind}: ${error.message}`;
    throw error;
  }
}
