import { parseReplay } from "@ballpark/core";
import { MemoryPlatform } from "@ballpark/platform/testing";
import { expect, it } from "vitest";
import { counting, PERSON } from "../../test/matches.ts";
import { createContext } from "../context.ts";
import { RecordedMatch } from "./recorded-match.ts";
import type { Past } from "./setup.ts";

const WAIT = { p1: "wait", p2: "wait" };
/** The quickest way to a limit. */
const TOO_LONG = { ...WAIT, key: "k".repeat(257) };

function start(platform: MemoryPlatform, past?: Past) {
  const context = createContext(platform, []);
  const notices: string[] = [];
  context.notices.divert((message) => notices.push(message));
  const setup = { config: {}, participants: [PERSON, PERSON] as const, past };
  return { recorded: new RecordedMatch(context, counting(true), setup), notices };
}

it("says so when a game outgrows its replay, and keeps what fits", () => {
  const platform = new MemoryPlatform();
  const { recorded, notices } = start(platform);
  for (const move of [WAIT, TOO_LONG, WAIT]) recorded.match.play(move);
  expect(notices).toEqual([expect.stringContaining("the rest is not saved")]);
  expect(recorded.onLeaving).toBe("full");
  recorded.close();
  expect(parseReplay(platform.store.replays[0]!).moves).toEqual([WAIT]);
});

it("does not replace a resumed game with less of it", () => {
  const platform = new MemoryPlatform();
  const path = platform.store.put("the old file", "playing");
  start(platform, { seed: "", moves: [WAIT, TOO_LONG], tags: [], path }).recorded.close();
  expect(platform.store.replays).toEqual(["the old file"]);
});
