import { join } from "node:path";
import { expect, test } from "vitest";
import { examplesIn, runExample } from "./examples.js";
import { root } from "./pnpm.js";
import { libraries } from "./published.js";

test.each(libraries.map(({ name }) => name))(
  "the examples in %s's README print what it says",
  { timeout: 60_000 },
  (name) => {
    const folder = join(root, "packages", name);
    const examples = examplesIn(join(folder, "README.md"));
    expect(examples.length).toBeGreaterThan(0);
    for (const { code, output } of examples) expect(runExample(code, folder)).toBe(output);
  },
);
