import { readFileSync } from "node:fs";
import { join } from "node:path";
import { examplesIn, runExample } from "ballpark/tools/scripts/examples.js";
import { root } from "ballpark/tools/scripts/pnpm.js";
import { libraries, type Published } from "ballpark/tools/scripts/published.js";
import { beforeAll, describe, expect, it } from "vitest";
import { entryPoints } from "./support/entry-points.js";
import { MANAGERS, Project } from "./support/project.ts";

/** It knows neither Node nor the DOM, and checks the libraries' own types too. */
const STRICT_CONSUMER = {
  module: "nodenext",
  lib: ["es2023"],
  types: [],
  strict: true,
  exactOptionalPropertyTypes: true,
  noUncheckedIndexedAccess: true,
  skipLibCheck: false,
  noEmit: true,
};

function withDependencies(library: Published): Published[] {
  const direct = libraries.filter(({ manifest }) => library.manifest.dependencies?.[manifest.name]);
  return [...new Set([library, ...direct.flatMap(withDependencies)])];
}

/** Its peers and their types, in the versions that the workspace has. */
function peersOf({ manifest }: Published): string[] {
  return Object.entries(manifest.devDependencies ?? {})
    .filter(([name]) => manifest.peerDependencies?.[name.replace("@types/", "")])
    .map(([name, version]) => `${name}@${version}`);
}

const cases = libraries.flatMap((library) => MANAGERS.map((manager) => ({ library, manager })));

describe.each(cases)("$library.name in an empty project, with $manager", ({ library, manager }) => {
  const project = new Project(manager);
  const needed = withDependencies(library);
  const readme = project.path("node_modules", library.manifest.name, "README.md");

  beforeAll(() => project.install(library.tarball, ...peersOf(library)));

  it("is installed as its README says", () => {
    const [command = ""] = readFileSync(readme, "utf8").match(/^npm install .*/m) ?? [];
    expect(command.match(/[\w-]+(?=\.tgz)/g)).toEqual([library.name]);
    expect(project.installed()).toEqual(needed.map(({ name }) => name).sort());
  });

  it("has entry points that compile for a strict consumer, and load", async () => {
    const code = entryPoints(library)
      .map(({ specifier }, index) => `export * as entry${index} from "${specifier}";\n`)
      .join("");
    project.write("consumer.ts", code);
    if (needed.some(({ manifest }) => manifest.dependencies?.valibot)) {
      // valibot's types name these two, which either Node's types or the DOM's would declare.
      project.write("valibot.d.ts", "interface Blob { type: string } interface File {}");
    }
    project.write("tsconfig.json", JSON.stringify({ compilerOptions: STRICT_CONSUMER }));
    const tsc = await project.run(join(root, "node_modules/.bin/tsc"), [], { reject: false });
    const errors = String(tsc.stdout).match(/^\S.*/gm) ?? [];
    // The types of Ink, and of its chalk, name Node's.
    expect(errors.filter((error) => !/^\S*node_modules\/(ink|chalk)\//.test(error))).toEqual([]);
    expect(tsc.failed).toBe(errors.length > 0);
    runExample(code, project.folder);
  });

  it("runs its README's examples", async () => {
    const examples = examplesIn(readme);
    expect(examples.length).toBeGreaterThan(0);
    // pnpm lets a program import only what it has named.
    if (manager === "pnpm") await project.install(...needed.map(({ tarball }) => tarball));
    for (const { code, output } of examples) expect(runExample(code, project.folder)).toBe(output);
  });
});
