// Lets this process load TypeScript, imports as TypeScript writes them, and our libraries. Node still
// runs each file as a module of its own, so all else that a module can do works as it does anywhere.
import { readFileSync } from "node:fs";
import Module, { createRequire, register } from "node:module";
import { dirname, resolve } from "node:path";
import { esbuild, failToCompile, optionsFor } from "./compile.ts";
import { findSource, isAuthors, isLibrary, ownLibrary } from "./sources.ts";

/** On Node 20, `require` has only these undocumented hooks. */
interface CommonJs {
  _resolveFilename(specifier: string, parent?: { filename?: string }, ...rest: unknown[]): string;
  _extensions: Record<
    string,
    (module: { _compile(code: string, file: string): void }, file: string) => void
  >;
}

let isHooked = false;

export function installHooks(): void {
  if (isHooked) return;
  isHooked = true;
  process.setSourceMapsEnabled(true);
  register(new URL("import-hooks.js", import.meta.url));

  const commonJs = Module as unknown as CommonJs;
  const next = commonJs._resolveFilename.bind(Module);
  commonJs._resolveFilename = (specifier, parent, ...rest) => {
    try {
      return next(specifier, parent, ...rest);
    } catch (error) {
      if (isLibrary(specifier)) return ownLibrary(specifier);
      const file =
        specifier.startsWith(".") &&
        findSource(resolve(dirname(parent?.filename ?? ""), specifier));
      if (!file) throw error;
      return file;
    }
  };
  for (const ending of [".ts", ".mts", ".cts"])
    commonJs._extensions[ending] = (module, file) => module._compile(asCommonJs(file), file);
}

function asCommonJs(file: string): string {
  try {
    return esbuild().transformSync(readFileSync(file, "utf8"), optionsFor(file, "cjs")).code;
  } catch (failure) {
    return failToCompile(failure);
  }
}

/** Makes `require` read the author's files again. */
export function forgetRequired(): void {
  const { cache } = createRequire(import.meta.url);
  for (const file of Object.keys(cache)) if (isAuthors(file)) delete cache[file];
}
