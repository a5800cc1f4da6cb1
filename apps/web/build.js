// Builds dist/, a folder that any web host can serve.
import { cp, rm, writeFile } from "node:fs/promises";
import { resolve } from "node:path";
import { bundledLicenses } from "@ballpark/bundling/licenses.js";
import { patch, patches } from "@ballpark/bundling/patches.js";
import { build } from "esbuild";

/** @type {(name: string) => string} */
const standIn = (name) => resolve(`src/stand-ins/${name}.ts`);

/** @type {import("esbuild").Plugin} */
const standIns = {
  name: "stand-ins",
  setup({ onResolve }) {
    onResolve({ filter: /^node:(process|events|stream|buffer|os|fs)$/ }, () => ({
      path: standIn("node"),
    }));
    onResolve(
      {
        filter: /^(signal-exit|patch-console|cli-cursor|terminal-size|uqr|\.\/ErrorOverview\.js)$/,
      },
      () => ({ path: standIn("unused") }),
    );
  },
};

await rm("dist", { recursive: true, force: true });
await cp("static", "dist", { recursive: true });
const { metafile } = await build({
  entryPoints: [
    { in: "src/main.ts", out: "ballpark" },
    { in: "src/webgl.ts", out: "webgl" },
    { in: "src/page.css", out: "ballpark" },
  ],
  outdir: "dist",
  bundle: true,
  minify: true,
  // NOTICES.txt has them all.
  legalComments: "none",
  charset: "utf8",
  target: ["chrome111", "firefox113", "safari16.4"],
  define: { "process.env.NODE_ENV": '"production"' },
  plugins: [
    standIns,
    ...patches,
    patch("xterm/lib/xterm", {
      "var ": `import { styleElement } from ${JSON.stringify(standIn("style-element"))}; var `,
      'n.mainDocument.createElement("style")': "styleElement()",
      '_dimensionsStyleElement=this._document.createElement("style")':
        "_dimensionsStyleElement=styleElement()",
      '_themeStyleElement=this._document.createElement("style")':
        "_themeStyleElement=styleElement()",
      // The policy refuses a style attribute too, but not the same through its property.
      '_addStyle(t,e){t.setAttribute("style",': "_addStyle(t,e){t.style.cssText=(",
    }),
  ],
  inject: [standIn("globals")],
  logLevel: "warning",
  metafile: true,
});
await writeFile("dist/NOTICES.txt", bundledLicenses(metafile));
