// Keeps the packages in rows and free of rings, the shared code portable and blind to the games,
// and the rules deterministic.
// Checks this workspace, or the one in the folder given as an argument.
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { dirname, join, relative, resolve, sep } from "node:path";
import { parseAst } from "vitest/node";
import { root } from "./pnpm.js";
import { ringsIn, siblingsOf } from "./rings.js";

/** A package may use only those in the rows above its own. */
const ROWS = [
  ["rng-clock", "ascii-renderer", "terminal-io"],
  ["core"],
  ["golden-goal", "pong", "netplay", "arena"],
  ["plugin"],
  ["platform"],
  ["play", "ink-canvas", "bundling"],
  ["series", "golden-goal-coach", "ui"],
  ["cli"],
  ["golden-goal-ui", "pong-ui"],
  ["web"],
  ["terminal"],
  ["e2e"],
  ["bench", "package-checks", "scripts"],
];

/** A match must replay identically on any engine, so these keep to maths with exact results. */
const RULES = ["rng-clock", "core", "golden-goal", "pong"];
const EXACT_MATHS = ["sqrt", "floor", "ceil", "trunc", "abs", "min", "max", "imul"];

const REAL_TIME = "packages/rng-clock/src/system-time.ts";

/** These serve every game, so only an app's list of games may name one. */
const SHARED = [
  "arena",
  "ink-canvas",
  "plugin",
  "platform",
  "play",
  "series",
  "ui",
  "cli",
  "terminal",
  "web",
];
const GAME_NAMES = /\bpong|golden[ -]?goal/i;
const GAME_LIST = /^apps\/\w+\/src\/games\.ts$/;

/** On Windows, Node 23 to 24.13.0 does nothing or aborts when this gets a path that is not ASCII. */
const UNSAFE_REMOVAL = /\brmSync\b/;

const SCOPE = "@ballpark/";
const workspace = resolve(process.argv[2] ?? root);

/**
 * Who imports whom, among the files and folders that lie side by side in a package.
 * @type {[from: string, to: string][]}
 */
const imports = [];

/** @type {(path: string) => string} */
function shown(path) {
  return relative(workspace, path).replaceAll(sep, "/");
}

/** @type {(text: string) => string | undefined} */
function gameIn(text) {
  return GAME_NAMES.exec(text)?.[0];
}

/** @type {(path: string, problem: string) => void} */
function report(path, problem) {
  console.error(`${shown(path)}: ${problem}`);
  process.exitCode = 1;
}

/** @type {(folder: string) => import("node:fs").Dirent[]} */
function entries(folder) {
  const all = existsSync(folder) ? readdirSync(folder, { withFileTypes: true }) : [];
  return all.filter(({ name }) => !/^(\.|node_modules$|dist$)/.test(name));
}

/** @type {(folder: string) => string[]} */
function codeFiles(folder) {
  return entries(folder).flatMap((entry) => {
    const path = join(folder, entry.name);
    if (entry.isDirectory()) return codeFiles(path);
    return /\.[cm]?[jt]sx?$/.test(path) ? [path] : [];
  });
}

/**
 * Every node of a syntax tree, with its parent. Names of properties are left out.
 * @type {(node: any, parent?: any) => Generator<[node: any, parent: any]>}
 */
function* walk(node, parent) {
  if (typeof node?.type !== "string") return;
  yield [node, parent];
  for (const [field, children] of Object.entries(node)) {
    if ((field === "key" || field === "property") && !node.computed) continue;
    for (const child of [children].flat()) yield* walk(child, node);
  }
}

/** @type {(node: any) => string | undefined} */
function importedBy(node) {
  const isRequire = node.type === "CallExpression" && node.callee.name === "require";
  const source = isRequire ? node.arguments[0] : node.source;
  return source?.value ?? source?.quasis?.[0].value.cooked;
}

/** @type {(node: any, parent: any) => string | undefined} */
function inexactUse(node, parent) {
  if (node.operator === "**" || node.operator === "**=") return node.operator;
  if (node.name === "Date") return "Date";
  if (node.name !== "Math") return undefined;
  if (parent.type !== "MemberExpression" || parent.computed) return "Math as a value";
  return EXACT_MATHS.includes(parent.property.name) ? undefined : `Math.${parent.property.name}`;
}

/** @type {(folder: string, name: string, above: string[]) => void} */
function checkPackage(folder, name, above) {
  const manifestPath = join(folder, "package.json");
  const manifest = existsSync(manifestPath) ? JSON.parse(readFileSync(manifestPath, "utf8")) : {};
  const needs = { ...manifest.dependencies, ...manifest.peerDependencies };
  const isLibrary = shown(folder).startsWith("packages/");
  // A game's packages are named after it. Of the libraries, only they may use each other.
  const allowed = above.filter(
    (used) => !isLibrary || [undefined, gameIn(name)].includes(gameIn(used)),
  );
  /** @type {(used: string) => boolean} */
  const isForbidden = (used) =>
    used.startsWith(SCOPE) && ![name, ...allowed].includes(used.slice(SCOPE.length));

  for (const field of Object.keys(manifest).filter((key) => /dependencies$/i.test(key))) {
    for (const used of Object.keys(manifest[field])) {
      if (isForbidden(used)) report(manifestPath, `${name} may not use ${used}`);
    }
  }

  for (const path of codeFiles(folder)) {
    const isSource =
      path.startsWith(join(folder, "src") + sep) &&
      !/\.test\.\w+$/.test(path) &&
      (manifest.private !== true || !shown(path).includes("/testing/"));
    const lang = path.endsWith("x") ? "tsx" : "ts";
    const code = readFileSync(path, "utf8");
    const game = isSource && SHARED.includes(name) && !GAME_LIST.test(shown(path)) && gameIn(code);
    if (game) report(path, `shared code may not name ${game}`);
    if (isSource && (isLibrary || name === "terminal") && UNSAFE_REMOVAL.test(code))
      report(path, "what ships may not use rmSync: use unlinkSync or rmdirSync");
    const isRules = isSource && RULES.includes(name) && shown(path) !== REAL_TIME;
    for (const [node, parent] of walk(parseAst(code, { lang }, path))) {
      const inexact = isRules && inexactUse(node, parent);
      if (inexact) report(path, `rules may not use ${inexact}`);

      const specifier = importedBy(node);
      if (!specifier) continue;
      const used = specifier.split("/", specifier.startsWith("@") ? 2 : 1).join("/");
      if (specifier.startsWith(".")) {
        const target = resolve(dirname(path), specifier);
        if (!target.startsWith(folder + sep)) report(path, `${specifier} is outside the package`);
        else if (isSource) imports.push(siblingsOf(shown(path), shown(target)));
      } else if (isForbidden(used)) {
        report(path, `${name} may not use ${used}`);
      } else if (isSource && isLibrary && !(used in needs)) {
        report(path, `a library may import only its dependencies, not ${used}`);
      }
    }
  }
}

for (const group of ["packages", "apps", "tools"]) {
  for (const entry of entries(join(workspace, group)).filter((entry) => entry.isDirectory())) {
    const folder = join(workspace, group, entry.name);
    const row = ROWS.findIndex((names) => names.includes(entry.name));
    if (row >= 0) checkPackage(folder, entry.name, ROWS.slice(0, row).flat());
    else report(folder, "missing from the rows in tools/scripts/check-imports.js");
  }
}

for (const ring of ringsIn(imports)) {
  console.error(`a ring of imports: ${ring.join(" -> ")}`);
  process.exitCode = 1;
}
if (!process.exitCode)
  console.log("The imports keep to the rules: no ring between packages or between folders.");
