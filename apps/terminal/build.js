// Bundles the app, which more than halves its start-up. Ink is in a chunk that only screens load.
import { readFile, rm } from "node:fs/promises";
import { resolve } from "node:path";
import { build } from "esbuild";

/**
 * Rewrites one of Ink's files, and fails the build if an upgrade has changed it.
 * @param {string} file
 * @param {string} before
 * @param {string} after
 * @returns {import("esbuild").Plugin}
 */
function patchInk(file, before, after) {
  const filter = new RegExp(`ink[\\\\/]build[\\\\/]${file}\\.js$`);
  return {
    name: `patch Ink's ${file}`,
    setup: ({ onLoad }) =>
      onLoad({ filter }, async ({ path }) => {
        const source = await readFile(path, "utf8");
        if (!source.includes(before)) throw new Error(`${path} no longer has: ${before}`);
        return { contents: source.replace(before, after) };
      }),
  };
}

await rm("dist", { recursive: true, force: true });
await build({
  entryPoints: { ballpark: "src/main.ts" },
  outdir: "dist",
  bundle: true,
  splitting: true,
  minify: true,
  format: "esm",
  platform: "node",
  target: "node20.19",
  // React's development build is slower, and its memory grows with every render.
  define: { "process.env.NODE_ENV": '"production"' },
  // Some dependencies are CommonJS and require Node's own modules.
  banner: {
    js: 'import { createRequire as requireFrom } from "node:module"; const require = requireFrom(import.meta.url);',
  },
  // Ink must measure text as the renderer does, or a name with rare letters would bend the layout.
  alias: { "string-width": resolve("src/shell/string-width.ts") },
  plugins: [
    patchInk("reconciler", "await import('./devtools.js');", ""),
    // Ink remembers every text it has ever seen, which a running clock turns into a leak.
    patchInk("measure-text", "cache.set(", "if (cache.size > 500) cache.clear(); cache.set("),
    patchInk("wrap-text", "cache[cacheKey] = wrappedText;", ""),
  ],
  logLevel: "warning",
});
