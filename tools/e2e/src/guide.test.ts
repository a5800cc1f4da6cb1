// The package checks and the page's tests play the examples.
import { readdirSync, readFileSync } from "node:fs";
import { expect, it } from "vitest";

const read = (path: string) => readFileSync(new URL(`../../../${path}`, import.meta.url), "utf8");
const unindented = (code: string) => code.replace(/^ +/gm, "");
const EXAMPLES = readdirSync(new URL("../../../examples", import.meta.url));

it.each(EXAMPLES)("has %s in under 80 lines", (file) => {
  expect(read(`examples/${file}`).trimEnd().split("\n").length).toBeLessThan(80);
});

it("quotes the examples as they are", () => {
  const code = unindented(EXAMPLES.map((file) => read(`examples/${file}`)).join(""));
  const quotes = [...read("docs/guide.md").matchAll(/^```js\n(.*?)^```/gms)];
  expect(quotes.length).toBeGreaterThan(3);
  for (const [, quote] of quotes) expect(code).toContain(unindented(quote!));
});
