// esbuild makes a chunk for each `import()`, and for each part that two of them share. On a slow line
// those dozens of requests cost more than they save, so all that loads later goes through one module.
import { readFileSync } from "node:fs";
import { relative, resolve } from "node:path";

/** @typedef {import("esbuild").Metafile["inputs"]} Inputs */

const IMPORT = /^import \{([^}]*)\} from "(.+)";/gm;
const RE_EXPORT = /^export \{([^}]*)\} from "(.+)";/gm;

/**
 * @param {import("esbuild").Metafile} whole The same code, built as one script.
 * @param {string} entry
 * @param {RegExp} awaited What the first screen waits for. It stays in the first chunk.
 * @returns {import("esbuild").Plugin}
 */
export function inTwoChunks({ inputs }, entry, awaited) {
  const callsIn = (/** @type {string} */ file) =>
    inputs[file]?.imports.filter(({ kind, external }) => kind === "dynamic-import" && !external) ??
    [];
  const later = [
    ...new Set(
      Object.keys(inputs)
        .flatMap(callsIn)
        .map(({ path }) => path),
    ),
  ];
  if (!later.some((path) => awaited.test(path))) throw new Error(`Nothing imports ${awaited}.`);
  // Importing the entry too leaves nothing that the first chunk has and the second cannot reach.
  const rest = [
    `import ${quoted(entry)};`,
    ...later.map((path, index) => `export * as m${index} from ${quoted(path)};`),
  ].join("\n");
  return {
    name: "in two chunks",
    setup({ onResolve, onLoad }) {
      onResolve({ filter: /^rest$/ }, () => ({ path: "rest", namespace: "rest" }));
      onLoad({ filter: /^/, namespace: "rest" }, () => ({ contents: rest, resolveDir: "." }));
      onLoad({ filter: /\.(js|tsx?)$/ }, ({ path }) => {
        const file = relative(".", path).replaceAll("\\", "/");
        if (file.includes("node_modules/")) return undefined;
        let contents = withDirectImports(inputs, file);
        for (const { path: target, original } of callsIn(file)) {
          const name = `m${later.indexOf(target)}`;
          const load = awaited.test(target)
            ? `Promise.resolve(${name})`
            : `import("rest").then((rest) => rest.${name})`;
          contents = contents.replaceAll(`import("${original}")`, load);
          if (awaited.test(target)) contents += `import * as ${name} from "${original}";`;
        }
        return { contents, loader: "default" };
      });
    },
  };
}

/**
 * A file's text, with each name imported from the module that defines it. Through a package's entry
 * point, esbuild would take into the first chunk whatever else the second uses of that package.
 * @type {(inputs: Inputs, file: string) => string}
 */
function withDirectImports(inputs, file) {
  return readFileSync(file, "utf8").replace(IMPORT, (statement, list, from) => {
    const target = ownTarget(inputs, file, from);
    if (!target) return statement;
    const imports = namesIn(list).map(([name, local]) => {
      const home = homeOf(inputs, target, name);
      return `import { ${home.name} as ${local} } from ${quoted(home.file)};`;
    });
    return imports.join("");
  });
}

/** @type {(inputs: Inputs, file: string, name: string) => { file: string, name: string }} */
function homeOf(inputs, file, name) {
  for (const [, list = "", from = ""] of readFileSync(file, "utf8").matchAll(RE_EXPORT)) {
    const [inner] = namesIn(list).find(([, outer]) => outer === name) ?? [];
    const target = ownTarget(inputs, file, from);
    if (inner && target) return homeOf(inputs, target, inner);
  }
  return { file, name };
}

/**
 * The file that an import leads to, if it is one of the workspace's.
 * @type {(inputs: Inputs, file: string, from: string) => string | undefined}
 */
function ownTarget(inputs, file, from) {
  const path = inputs[file]?.imports.find(({ original }) => original === from)?.path;
  return path?.includes("node_modules/") ? undefined : path;
}

/**
 * Each value in `a, type B, c as d`, with its name on either side.
 * @type {(list: string) => [string, string][]}
 */
function namesIn(list) {
  const names = list.matchAll(/(type )?([\w$]+)(?: as ([\w$]+))?/g);
  return [...names].flatMap(([, type, name = "", alias = name]) => (type ? [] : [[name, alias]]));
}

/** @type {(file: string) => string} */
function quoted(file) {
  return JSON.stringify(resolve(file));
}
