// The package checks play both games.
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
