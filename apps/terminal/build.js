// Builds dist/app.js, the whole app as one script, and dist/ballpark.js, which runs it from V8's
// code cache. What the app loads with `import()` is in that script, but runs only when asked for.
// dist/watchdog.js and dist/import-hooks.js are threads, dist/bot-worker.js is a process, dist/web
// is the page, and dist/lib has the libraries for a game or a bot whose author has not installed them.
import { execFileSync } from "node:child_process";
import { cp, readdir, readFile, rm, writeFile } from "node:fs/promises";
import { bundledLicenses, directImports, patches } from "@ballpark/bundling";
import { build } from "esbuild";
import { asFunction } from "./as-function.js";

/** @satisfies {import("esbuild").BuildOptions} */
const FOR_NODE = {
  bundle: true,
  format: "cjs",
  platform: "node",
  target: "node20.19",
  plugins: [directImports],
  logLevel: "warning",
  logOverride: { "empty-import-meta": "error" },
};

await rm("dist", { recursive: true, force: true });
await build({
  ...FOR_NODE,
  entryPoints: {
    ballpark: "src/launcher/ballpark.ts",
    watchdog: "src/node/watchdog/thread.ts",
  },
  external: ["internal/*"],
  outdir: "dist",
});
await build({
  ...FOR_NODE,
  entryPoints: ["src/bot-worker.ts", "src/import-hooks.ts"],
  define: { "import.meta.url": "importMetaUrl" },
  banner: {
    js: '"use strict"; const importMetaUrl = require("node:url").pathToFileURL(__filename).href;',
  },
  outdir: "dist",
});
// Starting Node's loader of ES modules would add a tenth to `--help`.
await writeFile("dist/package.json", '{ "type": "commonjs" }\n');

const { outputFiles, metafile } = await build({
  ...FOR_NODE,
  entryPoints: ["src/main.ts"],
  minify: true,
  // The CommonJS build of jsonc-parser requires its parts in a way that cannot be bundled.
  mainFields: ["module", "main"],
  define: {
    // React's development build is slower, and its memory grows with every render.
    "process.env.NODE_ENV": '"production"',
    "import.meta.url": "importMetaUrl",
  },
  plugins: [directImports, ...patches],
  metafile: true,
  write: false,
});
await writeFile("dist/app.js", await asFunction(outputFiles[0]?.text ?? ""));
await writeFile("dist/NOTICES.txt", bundledLicenses(metafile));
await cp("node_modules/@ballpark/web/dist", "dist/web", { recursive: true });

const entryPoints = [];
for (const name of await readdir("node_modules/@ballpark")) {
  const folder = `node_modules/@ballpark/${name}`;
  const manifest = JSON.parse(await readFile(`${folder}/package.json`, "utf8"));
  if (manifest.private) continue;
  for (const { default: file } of Object.values(manifest.exports))
    entryPoints.push({
      in: `${folder}/${file}`,
      out: file.replace(/^\.\/dist(.*)\.js$/, `${name}$1`),
    });
  await cp(`${folder}/dist`, `dist/lib/${name}`, {
    recursive: true,
    filter: (path) => /(\.d\.ts|[/\\][^./\\]+)$/.test(path),
  });
}
// They share their chunks, so there is one copy of each between them.
await build({
  entryPoints,
  bundle: true,
  splitting: true,
  format: "esm",
  target: "es2022",
  outdir: "dist/lib",
});
await writeFile("dist/lib/package.json", '{ "type": "module", "sideEffects": false }\n');

await cp("template", "dist/template", { recursive: true });
const templateHooks = await build({
  ...FOR_NODE,
  entryPoints: ["src/template-hooks.ts"],
  format: "esm",
  minify: true,
  outdir: "dist/template/.ballpark",
  metafile: true,
});
await writeFile("dist/template/.ballpark/NOTICES.txt", bundledLicenses(templateHooks.metafile));

// The first run makes the cache, and the installed command may not be allowed to write it.
execFileSync(process.execPath, ["dist/ballpark.js", "--version"]);
