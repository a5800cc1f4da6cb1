import { MemoryPlatform } from "@ballpark/platform/testing";
import { expect, it } from "vitest";
import { botPlaying, counting, PERSON } from "../../test/matches.ts";
import { createContext } from "../context.ts";
import type { GameEntry } from "../games/entry.ts";
import type { Participant } from "../match/participants.ts";
import { RecordedMatch } from "../match/recorded-match.ts";
import { soundMatch } from "./sounds.ts";

const BOT = botPlaying("add");

function listen(entry: GameEntry, ...participants: [Participant, Participant]) {
  const platform = new MemoryPlatform();
  const context = createContext(platform, [], { sound: true });
  const recorded = new RecordedMatch(context, entry, { config: {}, participants });
  soundMatch(context, recorded);
  const heard = () => {
    platform.time.advance(1);
    return platform.sounds.splice(0);
  };
  return { match: recorded.match, time: platform.time, heard };
}

it.each([
  ["win", PERSON, BOT],
  ["lose", BOT, PERSON],
  ["win", PERSON, PERSON],
  ["win", BOT, BOT],
])("ends a plug-in's match with %s, when %j beats %j", (sound, first, second) => {
  const { match, heard } = listen(counting(true), first, second);
  for (const p2 of ["add", "wait", "wait"]) match.play({ p1: "add", p2 });
  expect(heard()).toEqual([sound]);
});

it("has a sound for a draw", () => {
  const { match, heard } = listen(counting(true), PERSON, BOT);
  match.play({ call: "draw" });
  expect(heard()).toEqual(["draw"]);
});

it("calls a player back only after a long wait for the other side", () => {
  const { match, time, heard } = listen(counting(false), PERSON, BOT);
  const after = (ms: number, move: object) => {
    time.advance(ms);
    match.play(move);
    return heard();
  };
  expect(after(9000, { p1: "wait" })).toEqual([]);
  expect(after(500, { p2: "wait" })).toEqual([]);
  expect(after(500, { p1: "wait" })).toEqual([]);
  expect(after(3000, { p2: "wait" })).toEqual(["your-turn"]);
});

it("makes each sound once for steps that come together, and none for those long past", () => {
  const game = counting(true, {
    realTime: true,
    stepsPerSecond: 10,
    step: (state, { p1 }) => ({ state, events: [p1] }),
  });
  const entry: GameEntry = { ...game, soundOf: (event) => (event === "add" ? "hit" : "wall") };
  const { match, heard } = listen(entry, PERSON, BOT);
  const catchUp = (steps: number) => {
    for (let step = 0; step < steps; step++) match.play({ p1: step ? "wait" : "add", p2: "wait" });
    return heard();
  };
  expect(catchUp(5)).toEqual(["hit", "wall"]);
  expect(catchUp(50)).toEqual(["wall"]);
});
