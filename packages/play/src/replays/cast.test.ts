import { MemoryPlatform } from "@ballpark/platform/testing";
import { expect, it, vi } from "vitest";
import { sticks } from "../../test/modules.ts";
import { createContext } from "../context.ts";
import { RecordedMatch } from "../match/recorded-match.ts";
import { setupOf } from "../match/setup.ts";
import { exportCast } from "./cast.ts";
import { loadReplay } from "./load-replay.ts";

/** What a cast of two steps draws: the sticks that are left, and whether they are moving. */
async function drawn(fields: object) {
  const draw = vi.fn();
  const platform = new MemoryPlatform({ modules: { "a.mjs": sticks({}, { draw, ...fields }) } });
  vi.spyOn(platform, "soon").mockImplementation(queueMicrotask);
  const context = createContext(platform, []);
  await context.library.add("a.mjs");
  const entry = await context.library.open("sticks");
  const recorded = new RecordedMatch(context, entry, await setupOf(context, entry, {}));
  recorded.match.play({ p1: "two" });
  recorded.match.play({ p2: "two" });
  recorded.close();
  draw.mockClear();
  await exportCast(context, await loadReplay(context, recorded.path), "out.cast");
  return draw.mock.calls.map(([{ state, progress }]) => `${state.sticks}${progress ? "~" : ""}`);
}

it("draws a picture that stands still only once", async () => {
  expect(await drawn({})).toEqual(["4", "2", "0"]);
});

it("draws every frame of an animation", async () => {
  const frames = await drawn({ animation: () => ({ ms: 110 }) });
  expect(frames.filter((frame) => frame.endsWith("~")).join(" ")).toBe("2~ 2~ 2~ 0~ 0~ 0~");
});
