import { expect, it } from "vitest";
import { parseAddedGames } from "./added-games.ts";

it("reads a list as people edit it", () => {
  const text = `// Mine.
    { "version": "1", "games": [{ "id": " one ", "title": "One", "about": null, "path": "/a.mjs" },] }`;
  expect(parseAddedGames(text)).toEqual([{ id: "one", title: "One", about: "", path: "/a.mjs" }]);
});

it("says where a fault is", () => {
  expect(() => parseAddedGames('{\n"version": }')).toThrow("line 2, column 12: value expected");
});
