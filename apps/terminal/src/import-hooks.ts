// Teaches Node's `import` what an author may write. Node runs this in a thread of its own.
import { readFileSync } from "node:fs";
import type { LoadHook, ResolveHook } from "node:module";
import { fileURLToPath, pathToFileURL } from "node:url";
import { esbuild, failToCompile, optionsFor } from "./node/compile.ts";
import { findSource, isAuthors, isLibrary, ownLibrary } from "./node/sources.ts";

export const resolve: ResolveHook = async (specifier, context, next) => {
  const parent = new URL(context.parentURL ?? import.meta.url);
  const found = await Promise.resolve(next(specifier, context)).catch((error) => {
    const file = isLibrary(specifier)
      ? ownLibrary(specifier)
      : specifier.startsWith(".") && findSource(fileURLToPath(new URL(specifier, parent)));
    if (!file) throw error;
    return { url: pathToFileURL(file).href };
  });
  // Node loads a URL only once, so each edition of a game has its number in all its files' URLs.
  const edition = parent.searchParams.get("edition");
  const url = new URL(found.url);
  if (!edition || url.protocol !== "file:" || !isAuthors(fileURLToPath(url))) return found;
  url.searchParams.set("edition", edition);
  return { ...found, url: url.href };
};

export const load: LoadHook = async (url, context, next) => {
  const file = url.startsWith("file:") ? fileURLToPath(url) : "";
  if (file.endsWith(".json"))
    return next(url, { format: "json", importAttributes: { type: "json" } });
  // `npm init` declares CommonJS, and Node warns of a package that declares nothing.
  if (file.endsWith(".js") && isAuthors(file) && /^export\s/m.test(readFileSync(file, "utf8")))
    return next(url, { ...context, format: "module" });
  if (!/\.[cm]?ts$/.test(file)) return next(url, context);
  const { code } = await esbuild()
    .transform(readFileSync(file, "utf8"), optionsFor(file, "esm"))
    .catch(failToCompile);
  return { format: "module", source: code, shortCircuit: true };
};
