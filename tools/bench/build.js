import { rm } from "node:fs/promises";
import { build } from "esbuild";

await rm("dist", { recursive: true, force: true });
await build({
  entryPoints: ["src/main.ts", "src/probe.ts", "src/solve.ts", "src/show.ts"],
  outdir: "dist",
  bundle: true,
  // Each suite is a chunk, so it loads its peers only when it runs.
  splitting: true,
  format: "esm",
  platform: "node",
  target: "node20.19",
  // Peers run exactly as published, and esbuild and node-pty are native.
  external: ["@opentui/core", "esbuild", "ink", "react", "node-pty", "playwright-core"],
  logLevel: "warning",
});
