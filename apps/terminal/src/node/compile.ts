import { createRequire } from "node:module";
import { pathToFileURL } from "node:url";
import type { TransformFailure, TransformOptions } from "esbuild";

/** TypeScript may use the names of both kinds of module, as it does not say which it will become. */
export function optionsFor(file: string, format: "esm" | "cjs"): TransformOptions {
  const url = JSON.stringify(pathToFileURL(file).href);
  return {
    loader: "ts",
    format,
    target: "node20.19",
    sourcefile: pathToFileURL(file).href,
    sourcemap: "inline",
    sourcesContent: false,
    ...(format === "cjs"
      ? {
          define: {
            "import.meta.url": url,
            "import.meta.dirname": "__dirname",
            "import.meta.filename": "__filename",
          },
        }
      : {
          define: { __dirname: "import.meta.dirname", __filename: "import.meta.filename" },
          banner: `const require = process.getBuiltinModule("module").createRequire(${url});`,
        }),
  };
}

/** It is loaded only when there is something to compile. */
export function esbuild(): typeof import("esbuild") {
  return createRequire(import.meta.url)("esbuild");
}

/** Throws esbuild's first complaint, with its place where a stack has it. */
export function failToCompile(failure: unknown): never {
  const { text, location } = (failure as TransformFailure).errors?.[0] ?? {};
  if (!location) throw failure;
  const error = new SyntaxError(text);
  error.stack = `${error}\n    at ${location.file}:${location.line}:${location.column + 1}`;
  throw error;
}
