// The package checks play both games.
import { readFileSync } from "node:fs";
import { expect, it } from "vitest";
import { guideGame } from "./guide.ts";

it.each([
  ["shootout.mjs", 50],
  ["cycles.mjs", 100],
])("has %s in under %i lines, with no import", (file, limit) => {
  const code = guideGame(file);
  expect(code).toContain("export default");
  expect(code.trimEnd().split("\n").length).toBeLessThan(limit);
  expect(code).not.toMatch(/\b(import|require)\b/);
});

it("has the same shoot-out as the file that the README starts from", () => {
  const file = new URL("../../../examples/shootout.mjs", import.meta.url);
  expect(readFileSync(file, "utf8")).toBe(guideGame("shootout.mjs"));
});
