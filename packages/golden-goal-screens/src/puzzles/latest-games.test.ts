import { expect, it, vi } from "vitest";
import { latestGames } from "./latest-games.ts";

const pathOf = (time) => `replays/20260101-${String(time).padStart(6, "0")}-000-pong-x.ballpark`;

it("finds the latest among many in any order, in slices", async () => {
  const paths = Array.from({ length: 5000 }, (_, index) => pathOf((index * 77) % 5000));
  const store = { eachGame: () => ["replays/mine.ballpark", ...paths].map((path) => ({ path })) };
  const soon = vi.fn((callback) => callback());
  expect(await latestGames({ store, soon }, 3)).toEqual([4999, 4998, 4997].map(pathOf));
  expect(soon).toHaveBeenCalledTimes(5);
  expect((await latestGames({ store, soon }, 6000)).at(-1)).toBe("replays/mine.ballpark");
});
