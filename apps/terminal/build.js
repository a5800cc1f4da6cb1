// Bundles the app, which more than halves its start-up. Ink is in a chunk that only screens load.
import { readFile, rm, writeFile } from "node:fs/promises";
import { resolve } from "node:path";
import { build } from "esbuild";
import { bundledLicenses } from "./licenses.js";

/**
 * Rewrites one file of Ink or of a package it uses, and fails the build if an upgrade has changed it.
 * @param {string} file
 * @param {string} before
 * @param {string} after
 * @returns {import("esbuild").Plugin}
 */
function patch(file, before, after) {
  const filter = new RegExp(`${file.replaceAll("/", "[\\\\/]")}\\.js$`);
  return {
    name: `patch ${file}`,
    setup: ({ onLoad }) =>
      onLoad({ filter }, async ({ path }) => {
        const source = await readFile(path, "utf8");
        if (!source.includes(before)) throw new Error(`${path} no longer has: ${before}`);
        return { contents: source.replace(before, after) };
      }),
  };
}

/**
 * The bundler makes a file for each set of modules that the same commands share, and each file costs
 * start-up about a millisecond. If every module seems to need the command line, that stays one file.
 * @type {import("esbuild").Plugin}
 */
const commandLineInOneFile = {
  name: "command line in one file",
  setup: ({ onLoad }) =>
    onLoad({ filter: /\.tsx?$/ }, async ({ path }) => {
      if (path.startsWith(resolve("src/shims"))) return undefined;
      const program = JSON.stringify(resolve("src/cli/program.ts"));
      const contents = `${await readFile(path, "utf8")}\nimport ${program};`;
      return { contents, loader: path.endsWith(".tsx") ? "tsx" : "ts" };
    }),
};

await rm("dist", { recursive: true, force: true });
const { metafile } = await build({
  entryPoints: { ballpark: "src/main.ts" },
  outdir: "dist",
  bundle: true,
  splitting: true,
  minify: true,
  format: "esm",
  platform: "node",
  // The CommonJS build of jsonc-parser requires its parts in a way that cannot be bundled.
  mainFields: ["module", "main"],
  target: "node20.19",
  define: {
    // React's development build is slower, and its memory grows with every render.
    "process.env.NODE_ENV": '"production"',
  },
  // Some dependencies are CommonJS and require Node's own modules.
  banner: {
    js: 'import { createRequire as requireFrom } from "node:module"; const require = requireFrom(import.meta.url);',
  },
  alias: {
    "string-width": resolve("src/shims/string-width.ts"),
    "node:process": resolve("src/shims/process.cjs"),
  },
  inject: ["src/shims/segmenter.ts"],
  plugins: [
    commandLineInOneFile,
    patch("ink/build/reconciler", "await import('./devtools.js');", ""),
    // Ink remembers every text it has ever seen, which a running clock turns into a leak.
    patch(
      "ink/build/measure-text",
      "cache.set(",
      "if (cache.size > 500) cache.clear(); cache.set(",
    ),
    patch("ink/build/wrap-text", "cache[cacheKey] = wrappedText;", ""),
    // Yoga reads its WebAssembly with `fetch`, which would load Node's whole HTTP client.
    patch(
      "yoga-layout/dist/binaries/yoga-wasm-base64-esm",
      'fetch(H,{credentials:"same-origin"}).then(function(a){',
      'Promise.resolve({ok:true,arrayBuffer:()=>Buffer.from(H.split(",")[1],"base64")}).then(function(a){',
    ),
    // Ink builds three sets for every cell to compare its style with the last, which is mostly the same.
    patch(
      "ansi-tokenize/build/diff",
      "const endCodesInTo =",
      "if (from.length === to.length && from.every((code, i) => code === to[i])) return []; const endCodesInTo =",
    ),
  ],
  metafile: true,
  logLevel: "warning",
});
await writeFile("dist/NOTICES.txt", bundledLicenses(metafile));
