import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { documentedScripts, flagsTakenByNpm, sourceFiles } from "./documented.js";
import { root } from "./pnpm.js";

test("every npm script that the manual names exists", () => {
  const { scripts } = JSON.parse(readFileSync(join(root, "package.json"), "utf8"));
  expect(documentedScripts()).toEqual(expect.arrayContaining(["start", "test", "pack"]));
  expect(Object.keys(scripts)).toEqual(expect.arrayContaining(documentedScripts()));
});

test("no manual or message puts a bot's command in single quotes, which cmd.exe does not know", () => {
  const wrong = sourceFiles()
    .filter((path) => /\.(md|py|tsx?)$/.test(path) && !/\.test\.|^fixtures\//.test(path))
    .filter((path) => readFileSync(join(root, path), "utf8").match(/[^`\w]'exec:\w[^'"]*'/));
  expect(wrong).toEqual([]);
});

test("npm start names the flags that npm took, and starts nothing without them", () => {
  // This is what npm is given once PowerShell has dropped the `--`.
  const call = "npm start scores --watch-code=look --no-page";
  const { status, stderr } = spawnSync(call, { cwd: root, shell: true, encoding: "utf8" });
  expect(stderr).toContain('npm took --watch-code and --no-page for itself. Type npm start "--"');
  expect(status).toBe(2);
}, 60_000);

test("npm's own settings are not taken for flags", () => {
  const env = { npm_config_save_exact: "true", npm_config_loglevel: "silent" };
  expect(flagsTakenByNpm(env)).toEqual([]);
});
