import { mkdirSync, mkdtempSync, writeFileSync } from "node:fs";
import { rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { sourceFiles } from "./documented.js";
import { brokenLinks } from "./links.js";
import { root } from "./pnpm.js";

test("every link and picture in a Markdown file leads somewhere", () => {
  expect(brokenLinks(root, sourceFiles())).toEqual([]);
});

test("a missing file, picture or heading is found, and nothing else", () => {
  const folder = mkdtempSync(join(tmpdir(), "ballpark-links-"));
  onTestFinished(() => rm(folder, { recursive: true }));
  mkdirSync(join(folder, "docs"));
  writeFileSync(join(folder, "docs/a.md"), "# A `--bot`'s turn\n# Né\n# Né\n```sh\n# note\n```\n");
  const good = ["docs", "docs/", "/docs/a.md#a---bots-turn", "docs/a.md#né-1", "#top", "https://x"];
  const bad = ["doc", "docs/A.md", "docs/a.md#note", "docs/a.md#né-2", "#bottom", "../README.md"];
  const links = [...good, ...bad].map((link) => `[text](${link})`);
  const others = '`[code](none)` ![picture](a.svg) <img src="b.svg"> [name]\n\n[name]: c.md';
  writeFileSync(join(folder, "README.md"), `# Top\n${links.join("\n")}\n${others}`);
  expect(brokenLinks(folder, ["README.md", "docs/a.md"])).toEqual(
    [...bad.map(encodeURI), "a.svg", "b.svg", "c.md"].map((link) => `README.md: ${link}`),
  );
});
