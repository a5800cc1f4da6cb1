import { readFileSync } from "node:fs";
import { join } from "node:path";
import { afterAll, describe, expect, it } from "vitest";
import { commandsIn, FILES, Reader, ROOT } from "./reader.ts";

const PAGES = FILES.filter((path) => /^(README|docs\/.*)\.md$/.test(path))
  .map((path) => ({ path, lines: commandsIn(readFileSync(join(ROOT, path), "utf8")) }))
  .filter(({ lines }) => lines.length > 0);

/** Lines at the root of the clone that something else runs, so that nothing runs twice. */
const RUN_ELSEWHERE: [RegExp, string][] = [
  [/^npm (run [\w:-]+|test)\b[^;&|]*$/, "check:commands runs it"],
  [/^npm install --global /, "check:packages runs it"],
  [/^\.ci\/run\b/, "it runs this check"],
];

/** No other program is started, since it might reach beyond the scratch folder. */
const SAFE = /^(ballpark|node|python3|npm test|cat|cd|cp|echo|mkdir|printf)( |$)/;

it("finds the manual's commands", () => {
  expect(PAGES.map(({ path }) => path)).toContain("docs/guide.md");
  expect(commandsIn("```sh\n# a\nb \\\nc\n\nd\n```\n```text\ne\n```")).toEqual(["b c", "d"]);
});

describe.concurrent.for(PAGES)("$path", ({ lines }) => {
  const reader = new Reader();
  afterAll(() => reader.close());

  for (const line of lines)
    it(line, { concurrent: false }, async ({ skip }) => {
      const [, reason] = RUN_ELSEWHERE.find(([pattern]) => pattern.test(line)) ?? [];
      if (reason && reader.isAtRoot) skip(reason);
      // check:commands sees to it that `npm start` sets up and starts the command.
      const command = line.replace(/^npm start( --)?/, "ballpark");
      expect(command, "A line that cannot be run belongs in a `text` block").toMatch(SAFE);
      await reader.type(command);
    });
});

describe("a line fails", () => {
  const reader = new Reader();
  afterAll(() => reader.close());

  it.for([
    ["ballpark pong --no-such-flag", "exited with 2"],
    ["ballpark play examples/none.mjs | cat", "exited with"],
    ["echo 'Cannot serve http://127.0.0.1:1'; cat", "shows an error"],
  ] as const)("as %s does", ([line, why]) => expect(reader.type(line)).rejects.toThrow(why));
});
