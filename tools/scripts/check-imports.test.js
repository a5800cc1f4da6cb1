import { spawnSync } from "node:child_process";
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { expect, onTestFinished, test, vi } from "vitest";
import { root } from "./pnpm.js";

vi.setConfig({ testTimeout: 60_000 });

/**
 * Runs the check on a workspace made of these files, and expects exactly these problems.
 * @type {(files: Record<string, string | object>, problems: string[]) => void}
 */
function expectProblems(files, problems) {
  const workspace = mkdtempSync(join(tmpdir(), "ballpark-imports-"));
  onTestFinished(() => rmSync(workspace, { recursive: true }));
  for (const [name, content] of Object.entries(files)) {
    const path = join(workspace, name);
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, typeof content === "string" ? content : JSON.stringify(content));
  }
  const script = join(root, "tools/scripts/check-imports.js");
  const { status, stderr } = spawnSync(process.execPath, [script, workspace], { encoding: "utf8" });
  expect(stderr.split("\n").filter(Boolean).sort()).toEqual(problems.toSorted());
  expect(status).toBe(problems.length > 0 ? 1 : 0);
}

test("a workspace that keeps to the rules passes", () => {
  const files = {
    "packages/pong/package.json": { dependencies: { "@ballpark/core": "*", "pure-rand": "*" } },
    "packages/pong/src/a.ts": `
      import "@ballpark/core/testing";
      import "pure-rand/distribution/uniformInt";
      /** Not Math.sin(x) ** 2, and no import "node:fs". */
      export const a = { Date: "Math.random()", b: Math.sqrt(Math.abs(2)) }.Date;`,
    "packages/pong/src/a.test.ts": `import "node:fs"; import "../test/b.ts"; Math.sin(2 ** 3);`,
    "packages/pong/test/b.ts": `import "vitest"; import "@ballpark/pong"; Date.now();`,
    "packages/pong/dist/a.js": `import "@ballpark/terminal";`,
    "packages/ascii-renderer/src/a.ts": "Math.round(2 ** 0.5);",
    "apps/terminal/src/a.tsx": `import "node:fs"; import "@ballpark/netplay"; <b>it's</b>;`,
    "tools/e2e/a.ts": `import "@ballpark/terminal";`,
    "tools/bench/a.js": `import "@ballpark/terminal";`,
  };
  expectProblems(files, []);
});

test("a forbidden workspace package fails in source, tests and package.json", () => {
  const files = {
    "packages/core/src/a.ts": `import "@ballpark/pong";`,
    "packages/pong/src/a.test.ts": `import "@ballpark/golden-goal";`,
    "packages/netplay/test/a.ts": `import "@ballpark/pong/deep";`,
    "packages/pong-ui/test/a.ts": `import "@ballpark/golden-goal-coach"; import "@ballpark/pong";`,
    "packages/ui/test/a.ts": `import "@ballpark/pong"; import "@ballpark/series";`,
    "packages/rng-clock/package.json": { dependencies: { "@ballpark/core": "*" } },
    "apps/terminal/package.json": { devDependencies: { "@ballpark/e2e": "*" } },
  };
  expectProblems(files, [
    "packages/core/src/a.ts: core may not use @ballpark/pong",
    "packages/pong/src/a.test.ts: pong may not use @ballpark/golden-goal",
    "packages/netplay/test/a.ts: netplay may not use @ballpark/pong",
    "packages/pong-ui/test/a.ts: pong-ui may not use @ballpark/golden-goal-coach",
    "packages/ui/test/a.ts: ui may not use @ballpark/pong",
    "packages/ui/test/a.ts: ui may not use @ballpark/series",
    "packages/rng-clock/package.json: rng-clock may not use @ballpark/core",
    "apps/terminal/package.json: terminal may not use @ballpark/e2e",
  ]);
});

test("a library fails on anything but its dependencies, however it is imported", () => {
  const files = {
    "packages/terminal-io/package.json": { devDependencies: { dev: "*" } },
    "packages/terminal-io/src/a.ts": `
      import { readFileSync } from "node:fs";
      import type { A } from "dev";
      export * from "all";
      export { b } from "@some/thing/deep";
      type C = import("typed").C;
      await import("lazy");
      await import(\`template\`);
      require("fs");`,
  };
  const names = ["node:fs", "dev", "all", "@some/thing", "typed", "lazy", "template", "fs"];
  const problem = "packages/terminal-io/src/a.ts: a library may import only its dependencies, not";
  expectProblems(
    files,
    names.map((name) => `${problem} ${name}`),
  );
});

test("a relative import that leaves its package fails", () => {
  const files = {
    "packages/core/src/a.ts": `import "../../core-extras/a.ts";`,
    "tools/e2e/a.test.ts": `import "../terminal/src/a.ts";`,
  };
  expectProblems(files, [
    "packages/core/src/a.ts: ../../core-extras/a.ts is outside the package",
    "tools/e2e/a.test.ts: ../terminal/src/a.ts is outside the package",
  ]);
});

test("a package that is missing from the rows fails", () => {
  expectProblems({ "packages/cricket/package.json": {} }, [
    "packages/cricket: missing from the rows in tools/scripts/check-imports.js",
  ]);
});

test("rules fail on inexact maths, dates and unseeded chance", () => {
  const files = {
    "packages/pong/src/a.ts": "let a = Math.floor(Math.sin(1)); a **= 2;",
    "packages/core/src/deep/a.ts": "const a = 2 ** 3; const { pow } = Math;",
    "packages/golden-goal/src/a.ts": "Math.random();",
    "packages/rng-clock/src/a.ts": "Date.now();",
  };
  expectProblems(files, [
    "packages/pong/src/a.ts: rules may not use Math.sin",
    "packages/pong/src/a.ts: rules may not use **=",
    "packages/core/src/deep/a.ts: rules may not use **",
    "packages/core/src/deep/a.ts: rules may not use Math as a value",
    "packages/golden-goal/src/a.ts: rules may not use Math.random",
    "packages/rng-clock/src/a.ts: rules may not use Date",
  ]);
});

test("a ring fails between folders and between files, even for types alone", () => {
  const files = {
    "packages/play/src/a/one.ts": `import "../b/one.ts";`,
    "packages/play/src/b/one.ts": "",
    "packages/play/src/b/deep/two.ts": `import type { A } from "../../a/two.ts";`,
    "packages/play/src/c/x.ts": `await import("./y.ts");`,
    "packages/play/src/c/y.ts": `export * from "./x.ts"; import "../a/one.ts";`,
    "packages/play/src/a/one.test.ts": `import "../c/x.ts";`,
  };
  const play = "packages/play/src";
  expectProblems(files, [
    `a ring of imports: ${play}/a -> ${play}/b -> ${play}/a`,
    `a ring of imports: ${play}/c/x.ts -> ${play}/c/y.ts -> ${play}/c/x.ts`,
  ]);
});

test("shared code fails if it names a game, except in the list of games", () => {
  const files = {
    "packages/ui/src/a.tsx": `const title = "Golden Goal";`,
    "packages/play/src/a.ts": "// As in Pong.",
    "packages/play/src/a.test.ts": "// As in Pong.",
    "apps/terminal/src/games.ts": `import "@ballpark/pong-ui/plugin.ts";`,
  };
  expectProblems(files, [
    "packages/ui/src/a.tsx: shared code may not name Golden Goal",
    "packages/play/src/a.ts: shared code may not name Pong",
  ]);
});

test("rmSync fails in what ships, and nowhere else", () => {
  const code = `import fs from "node:fs"; fs.rmSync("a");`;
  const files = {
    "apps/terminal/src/a.ts": code,
    "apps/terminal/src/a.test.ts": code,
    "tools/bench/src/a.ts": code,
  };
  expectProblems(files, [
    "apps/terminal/src/a.ts: what ships may not use rmSync: use unlinkSync or rmdirSync",
  ]);
});
