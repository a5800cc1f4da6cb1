import { defineConfig } from "vitest/config";

export default defineConfig({
  test: {
    isolate: false,
    pool: "threads",
    // Ink reads both on import. Under CI it draws nothing until it exits.
    env: { CI: "false", FORCE_COLOR: "3" },
    server: { deps: { external: [/\/packages\/[^/]+\/dist\//] } },
  },
  oxc: { jsx: { runtime: "automatic" } },
});
