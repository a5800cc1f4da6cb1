// Builds dist/, a folder that any web host can serve. The page has its code in two chunks, and
// whole.js is the same code as one script, for exports. bot-worker.js is packed with a plug-in,
// and handout.js and handout.css go into the page of a tournament.
import { createHash } from "node:crypto";
import { cp, readdir, readFile, rm, writeFile } from "node:fs/promises";
import { basename, resolve } from "node:path";
import { bundledLicenses, patches } from "@ballpark/bundling";
import { build } from "esbuild";
import { iconPng } from "./icon.js";
import { inTwoChunks } from "./split.js";

/** @type {(name: string) => string} */
const standIn = (name) => resolve(`src/stand-ins/${name}.ts`);

/** @type {import("esbuild").Plugin} */
const standIns = {
  name: "stand-ins",
  setup({ onResolve }) {
    onResolve({ filter: /^node:(process|events|stream|buffer|os|fs)$/ }, ({ kind }) =>
      // Ink's one `import()` is never called, and would be a chunk of its own.
      kind === "dynamic-import" ? { external: true } : { path: standIn("node") },
    );
    onResolve(
      {
        filter:
          /^(signal-exit|patch-console|cli-cursor|terminal-size|uqr|\.\/(ErrorOverview|in-stream)\.js)$/,
      },
      () => ({ path: standIn("unused") }),
    );
  },
};

const ENTRY = "src/main.ts";

/** @satisfies {import("esbuild").BuildOptions} */
const FOR_BROWSERS = {
  outdir: "dist",
  bundle: true,
  minify: true,
  format: "esm",
  // NOTICES.txt has them all.
  legalComments: "none",
  charset: "utf8",
  target: ["chrome111", "firefox113", "safari16.4"],
  define: { "process.env.NODE_ENV": '"production"' },
  plugins: [standIns, ...patches],
  inject: [standIn("globals")],
  logLevel: "warning",
  metafile: true,
};

/** @type {(names: string[]) => Promise<string>} */
async function hashOf(names) {
  const hash = createHash("sha256");
  for (const name of names) hash.update(await readFile(`dist/${name}`));
  return hash.digest("hex").slice(0, 12);
}

await rm("dist", { recursive: true, force: true });
const whole = await build({
  ...FOR_BROWSERS,
  entryPoints: { whole: ENTRY, ballpark: "src/page.css" },
});
await build({ ...FOR_BROWSERS, entryPoints: ["src/bot-worker.ts"], format: "iife" });
await build({
  ...FOR_BROWSERS,
  entryPoints: ["src/handout/handout.ts", "src/handout/handout.css"],
});
const split = await build({
  ...FOR_BROWSERS,
  entryPoints: [ENTRY],
  splitting: true,
  plugins: [inTwoChunks(whole.metafile, ENTRY, /demo\.tsx$/), ...FOR_BROWSERS.plugins],
});
// The entry's own file does nothing but import the first chunk, so the page names that instead.
await rm("dist/main.js");
const first = basename(split.metafile.outputs["dist/main.js"]?.imports[0]?.path ?? "");
// As with the scripts, no cache may give one build's style to another's page.
const style = `ballpark.css?${await hashOf(["ballpark.css"])}`;
const html = await readFile("static/index.html", "utf8");
await writeFile(
  "dist/index.html",
  html.replace("ballpark.js", first).replace("ballpark.css", style),
);
await cp("static/manifest.json", "dist/manifest.json");
for (const size of [180, 192, 512]) await writeFile(`dist/icon-${size}.png`, iconPng(size));

const names = (await readdir("dist"))
  .filter((name) => !["whole.js", "bot-worker.js", "handout.js", "handout.css"].includes(name))
  .sort();
const files = names.map((name) => ({ "index.html": "./", "ballpark.css": style })[name] ?? name);
const thisBuild = JSON.stringify({ hash: await hashOf(names), script: first, files });
const worker = await readFile("static/offline.js", "utf8");
await writeFile("dist/offline.js", `const BUILD = ${thisBuild};\n${worker}`);
await writeFile("dist/NOTICES.txt", bundledLicenses(whole.metafile));
