// A program written for the released libraries still loads and compiles with today's.
import { spawnSync } from "node:child_process";
import {
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  symlinkSync,
  writeFileSync,
} from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, beforeAll, expect, it } from "vitest";
import { BUILT, ROOT } from "./pin.ts";
import { reports } from "./reports.ts";
import { typeProgram } from "./type-program.ts";
import { exportedValues } from "./values.ts";

const TSC = join(ROOT, "node_modules/typescript/bin/tsc");
const STRICT =
  "--noEmit --strict --exactOptionalPropertyTypes --skipLibCheck --module nodenext --lib es2023";

const project = mkdtempSync(join(tmpdir(), "ballpark-project-"));

beforeAll(() => {
  const scope = join(project, "node_modules/@ballpark");
  mkdirSync(scope, { recursive: true });
  for (const name of readdirSync(join(ROOT, "packages"))) {
    symlinkSync(join(ROOT, "packages", name), join(scope, name), "junction");
  }
});

afterAll(() => rmSync(project, { recursive: true, force: true, maxRetries: 5 }));

it("still exports every released entry point and value", () => {
  const released = JSON.parse(readFileSync(join(BUILT, "values.json"), "utf8"));
  expect(Object.keys(released).sort()).toEqual(reports.map(({ specifier }) => specifier).sort());
  expect(exportedValues(ROOT)).toMatchObject(released);
});

it.each(reports)("still fits the released types of $specifier", (report) => {
  const program = typeProgram(report);
  writeFileSync(join(project, "program.mts"), program);
  const args = [TSC, ...STRICT.split(" "), "program.mts"];
  const tsc = spawnSync(process.execPath, args, { cwd: project, encoding: "utf8" });
  // The program is temporary, so an error quotes its line.
  const lines = program.split("\n");
  const errors = tsc.stdout.replace(
    /^program\.mts\((\d+),\d+\): /gm,
    (_, n) => `${lines[n - 1]}\n`,
  );
  expect(tsc.status, errors + tsc.stderr).toBe(0);
});
