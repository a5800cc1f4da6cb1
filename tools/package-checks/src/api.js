// Compares each library's public API with its snapshot in api/, or with --update rewrites api/.
import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { root } from "ballpark/tools/scripts/pnpm.js";
import { libraries } from "ballpark/tools/scripts/published.js";
import { apiReport, declarationsIn } from "./api-report.js";
import { entryPoints } from "./support/entry-points.js";

const folder = join(root, "api");
const update = process.argv.includes("--update");

/** @type {(problem: string) => void} */
function fail(problem) {
  console.error(problem);
  process.exitCode = 1;
}

/** @type {Map<string, string>} */
const reports = new Map();
for (const library of libraries) {
  // The main entry point comes first, and the others may refer to what it exports.
  const exportedNames = new Set();
  for (const { specifier, types } of entryPoints(library)) {
    const report = apiReport(library.folder, types);
    reports.set(`${specifier.split("/").slice(1).join(".")}.md`, report);
    for (const { name, exported, documented } of declarationsIn(report)) {
      if (exported) exportedNames.add(name);
      if (exported && !documented) fail(`${specifier}: ${name} has no doc comment.`);
      if (!exportedNames.has(name)) console.warn(`${specifier}: ${name} is used but not exported.`);
    }
  }
}

if (update) {
  rmSync(folder, { recursive: true, force: true });
  mkdirSync(folder);
  for (const [file, report] of reports) writeFileSync(join(folder, file), report);
}

for (const file of new Set([...reports.keys(), ...readdirSync(folder)])) {
  const path = join(folder, file);
  if (existsSync(path) && readFileSync(path, "utf8") === reports.get(file)) continue;
  fail(`api/${file} differs from the code. Run \`npm run api\`, and review \`git diff api\`.`);
}
