// Goes into the folder of a new game, so that `node --test` loads its TypeScript with nothing
// installed. esbuild is a program for one kind of machine, and so could not go along to a clone.
import { readFileSync } from "node:fs";
import { type LoadHook, type ResolveHook, register } from "node:module";
import { fileURLToPath, pathToFileURL } from "node:url";
import { isMainThread } from "node:worker_threads";
import { transform } from "sucrase";
import { findSource, isLibrary, ownLibrary } from "./node/sources.ts";

if (isMainThread) register(import.meta.url);

export const resolve: ResolveHook = (specifier, context, next) => {
  const file = isLibrary(specifier)
    ? ownLibrary(specifier)
    : specifier.startsWith(".") && findSource(fileURLToPath(new URL(specifier, context.parentURL)));
  return next(file ? pathToFileURL(file).href : specifier, context);
};

export const load: LoadHook = (url, context, next) => {
  if (url.endsWith(".json"))
    return next(url, { format: "json", importAttributes: { type: "json" } });
  if (!/\.m?ts$/.test(url)) return next(url, context);
  const filePath = fileURLToPath(url);
  const { code } = transform(readFileSync(filePath, "utf8"), {
    transforms: ["typescript"],
    disableESTransforms: true,
    filePath,
  });
  return { format: "module", source: code, shortCircuit: true };
};
