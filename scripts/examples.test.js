import { readdirSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { examplesIn, runExample } from "./examples.js";
import { root } from "./pnpm.js";

const packages = readdirSync(join(root, "packages"), { withFileTypes: true })
  .filter((entry) => entry.isDirectory())
  .map(({ name }) => name);

test.each(packages)(
  "the examples in %s's README print what it says",
  { timeout: 60_000 },
  (name) => {
    const folder = join(root, "packages", name);
    const examples = examplesIn(join(folder, "README.md"));
    expect(examples.length).toBeGreaterThan(0);
    for (const { code, output } of examples) expect(runExample(code, folder)).toBe(output);
  },
);
