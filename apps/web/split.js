// esbuild makes a chunk for each `import()`, and for each part that two of them share. On a slow line
// those dozens of requests cost more than they save, so all that loads later goes through one module.
import { readFile } from "node:fs/promises";
import { resolve } from "node:path";

/**
 * @param {import("esbuild").Metafile} whole The same code, built as one script.
 * @param {string} entry
 * @param {RegExp} awaited What the first screen waits for. It stays in the first chunk.
 * @returns {import("esbuild").Plugin}
 */
export function inTwoChunks(whole, entry, awaited) {
  const calls = Object.entries(whole.inputs).flatMap(([from, { imports }]) =>
    imports
      .filter(({ kind, external }) => kind === "dynamic-import" && !external)
      .map(({ path, original }) => ({ from: resolve(from), to: resolve(path), original })),
  );
  const later = [...new Set(calls.map(({ to }) => to))];
  if (!later.some((path) => awaited.test(path))) throw new Error(`Nothing imports ${awaited}.`);
  // Importing the entry too leaves nothing that the first chunk has and the second cannot reach.
  const rest = [
    `import ${JSON.stringify(resolve(entry))};`,
    ...later.map((path, index) => `export * as m${index} from ${JSON.stringify(path)};`),
  ].join("\n");
  return {
    name: "in two chunks",
    setup({ onResolve, onLoad }) {
      onResolve({ filter: /^rest$/ }, () => ({ path: "rest", namespace: "rest" }));
      onLoad({ filter: /^/, namespace: "rest" }, () => ({ contents: rest, resolveDir: "." }));
      onLoad({ filter: /\.tsx?$/ }, async ({ path }) => {
        let contents = await readFile(path, "utf8");
        for (const { to, original } of calls.filter(({ from }) => from === path)) {
          const name = `m${later.indexOf(to)}`;
          const load = awaited.test(to)
            ? `Promise.resolve(${name})`
            : `import("rest").then((rest) => rest.${name})`;
          contents = contents.replaceAll(`import("${original}")`, load);
          if (awaited.test(to)) contents += `import * as ${name} from "${original}";`;
        }
        return { contents, loader: "default" };
      });
    },
  };
}
