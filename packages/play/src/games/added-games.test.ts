import { expect, it } from "vitest";
import { parseAddedGames, withGames } from "./added-games.ts";

it("reads a list as people edit it", () => {
  const text = `// Mine.
    { "version": "1", "games": [{ "id": " one ", "title": "One", "about": null, "path": "/a.mjs" },] }`;
  expect(parseAddedGames(text)).toEqual([{ id: "one", title: "One", about: "", path: "/a.mjs" }]);
});

it("says where a fault is", () => {
  expect(() => parseAddedGames('{\n"version": }')).toThrow("line 2, column 12: value expected");
});

it("names a faulty game, and lists the others", () => {
  const faults: string[] = [];
  const text = '{"version":1,"games":[{"id":"a"},{"id":"b","path":"/b"}]}';
  expect(parseAddedGames(text, (fault) => faults.push(fault))).toMatchObject([{ id: "b" }]);
  expect(faults).toEqual(['game 1 needs an "id" and a "path", as text']);
});

const [A, B, C] = [..."abc"].map((id) => JSON.stringify({ id, path: id }));

it.each([
  `{"version":1,"mine":1,"games":[${A},${B},${C}]}`,
  `{"version":1,"games":[\n  // 1\n  ${A}, // 2\n  // 3\n  ${B},\n  /* 4 */ ${C} // 5\n],"mine":1}`,
  `// 1\r\n{"version":1,"games":[\r\n${A}\r\n// 2,\r\n,${B},\r\n${C},\r\n],"mine":1}`,
])("takes any games out of %j and adds one, and keeps all else", (text) => {
  const comments = (file: string) => file.match(/\/\/ \d|\/\* \d/g);
  const added = { id: "d", title: "D", about: "", path: "d" };
  for (const removed of ["", "a", "b", "c", "ab", "ac", "bc", "abc"]) {
    for (const more of [undefined, added]) {
      const after = withGames(text, ({ id }) => removed.includes(id), more);
      const left = [..."abc"].filter((id) => !removed.includes(id));
      expect(parseAddedGames(after).map(({ id }) => id)).toEqual(more ? [...left, "d"] : left);
      expect(comments(after)).toEqual(comments(text));
      expect(comments(text) ? after : JSON.stringify(JSON.parse(after))).toContain('"mine"');
    }
  }
});
