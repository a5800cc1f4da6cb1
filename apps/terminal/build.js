// Builds dist/app.js, the whole app as one script, and dist/ballpark.js, which runs it from V8's
// code cache. What the app loads with `import()` is in that script, but runs only when asked for.
// dist/watchdog.js is a thread of its own, dist/bot-worker.js a process, and dist/web is the page.
import { execFileSync } from "node:child_process";
import { cp, rm, writeFile } from "node:fs/promises";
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
    "bot-worker": "src/bot-worker.ts",
  },
  external: ["internal/*"],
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

// The first run makes the cache, and the installed command may not be allowed to write it.
execFileSync(process.execPath, ["dist/ballpark.js", "--version"]);
