import { execFileSync } from "node:child_process";
import { mkdtempSync, realpathSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { basename, join } from "node:path";
import { expect, it, onTestFinished } from "vitest";
import { bundleModule } from "./bundle.ts";

function folderOf(files: Record<string, string>): string {
  const folder = realpathSync(mkdtempSync(join(tmpdir(), "ballpark #%-")));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  for (const [name, text] of Object.entries(files)) writeFileSync(join(folder, name), text);
  return folder;
}

it.each<Record<string, string>>([
  {
    "index.ts": 'import b from "./b.js"; export default b as string;',
    "b.ts":
      'import { sep } from "node:path/posix"; import c from "./c.json"; export default sep + c;',
    "c.json": '"seven"',
  },
  {
    "index.js":
      'exports.__esModule = true; exports.default = require("node:path/posix").sep + "seven";',
  },
])("makes one module that runs from an empty folder: %#", async (sources) => {
  const { code, files } = await bundleModule(folderOf(sources));
  expect(files.map((file) => basename(file)).sort()).toEqual(Object.keys(sources).sort());
  const printed = execFileSync(
    process.execPath,
    ["-e", 'import("./out.mjs").then((out) => console.log(out.default))'],
    {
      cwd: folderOf({ "out.mjs": code }),
      encoding: "utf8",
    },
  );
  expect(printed).toBe("/seven\n");
});

it.each([
  ['import "node:fs";', /a browser has no "node:fs".*index.ts:2\)/],
  ["await import(location.hash);", /will not be bundled.*index.ts:2\)/],
  [
    'fetch(new URL("data.txt", import.meta.url));',
    /index.ts uses import.meta, but an export has no files/,
  ],
])("refuses what would not work in a page: %s", async (line, cause) => {
  const folder = folderOf({ "index.ts": `export default 1;\n${line}` });
  await expect(bundleModule(folder, { platform: "browser" })).rejects.toThrow(cause);
});

it("keeps the author's names, and none of their paths", async () => {
  const { code } = await bundleModule(
    folderOf({
      "index.js": 'export default (fleet) => fleet(require("./é.cjs"), import("./late.mjs"));',
      "é.cjs": 'module.exports = require("./plain.mjs");',
      "plain.mjs": "export default Math.random();",
      "late.mjs": "export default await 1;",
    }),
  );
  expect(code).toContain("fleet(");
  expect(code).not.toMatch(/\.[cm]?js/);
});
