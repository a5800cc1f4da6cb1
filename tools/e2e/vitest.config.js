import { configDefaults, defineConfig } from "vitest/config";

export default defineConfig({
  test: {
    exclude: [...configDefaults.exclude, "src/{manual,page}/**"],
    testTimeout: 60_000,
    hookTimeout: 30_000,
    // The tests mostly wait for other processes, so even two cores can take several files.
    maxWorkers: 4,
    isolate: false,
  },
});
