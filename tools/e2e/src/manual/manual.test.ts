import { readFileSync } from "node:fs";
import { join } from "node:path";
import { beforeAll, describe, expect, it } from "vitest";
import { commandsIn, FILES, Reader, ROOT } from "./reader.ts";

const PAGES = FILES.filter((path) => /^(README|docs\/.*)\.md$/.test(path))
  .map((path) => ({ path, lines: commandsIn(readFileSync(join(ROOT, path), "utf8")) }))
  .filter(({ lines }) => lines.length > 0);

/** At the root of the clone, check:commands runs these. */
const NPM_SCRIPT = /^npm (run|test)\b[^;&|]*$/;

/** A line starts with one of these. Another program might reach beyond the scratch folder. */
const SAFE = /^(ballpark|node|python3|npm test|cat|cd|cp|echo|mkdir|printf)( |$)/;

it("finds the manual's commands", () => {
  expect(PAGES.map(({ path }) => path)).toContain("docs/guide.md");
  expect(commandsIn("```sh\n# a\nb \\\nc\n\nd\n```\n```text\ne\n```")).toEqual(["b c", "d"]);
});

describe.for(PAGES)("$path", { concurrent: true }, ({ lines }) => {
  let reader: Reader;
  beforeAll(() => {
    reader = new Reader();
    return () => reader.close();
  });

  for (const line of lines)
    it(line, { concurrent: false }, async ({ skip }) => {
      skip(NPM_SCRIPT.test(line) && reader.isAtRoot, "check:commands runs it");
      // check:commands sees to it that `npm start` sets up and starts the command.
      const command = line.replace(/^npm start( --)?/, "ballpark");
      expect(command, "A line that cannot be run belongs in a `text` block").toMatch(SAFE);
      await reader.type(command);
    });
});

it.for([
  ["ballpark pong --no-such-flag", "exited with 2"],
  ["ballpark play examples/none.mjs | cat", "exited with"],
  ["echo 'Cannot serve http://127.0.0.1:1'; cat", "shows an error"],
] as const)("fails the line %s", async ([line, why], { onTestFinished }) => {
  const reader = new Reader();
  onTestFinished(() => reader.close());
  await expect(reader.type(line)).rejects.toThrow(why);
});
