// esbuild makes a chunk for each `import()`, and for each part that two of them share. On a slow line
// those dozens of requests cost more than they save, so all that loads later goes through one module.
import { relative, resolve } from "node:path";
import { withDirectImports } from "@ballpark/bundling";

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
        let contents = withDirectImports(path);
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

/** @type {(file: string) => string} */
function quoted(file) {
  return JSON.stringify(resolve(file));
}
