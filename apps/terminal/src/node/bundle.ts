// Makes one module of an author's files, to give to someone else.
import { isBuiltin } from "node:module";
import { basename, dirname, relative, resolve } from "node:path";
import { UsageError } from "@ballpark/platform";
import type { BuildFailure, Plugin } from "esbuild";
import { esbuild } from "./compile.ts";
import { entryOf, isAuthors, isLibrary, ownLibrary } from "./sources.ts";

export interface Bundle {
  /** An ES module that needs nothing beside it. */
  readonly code: string;
  /** The author's files that went in, as absolute paths. */
  readonly files: string[];
}

export interface BundleOptions {
  readonly platform?: "node" | "browser";
}

/** `path` is a file or a folder. An error names the author's file and line. */
export async function bundleModule(
  path: string,
  { platform = "node" }: BundleOptions = {},
): Promise<Bundle> {
  const entry = entryOf(path);
  if (!entry) throw new UsageError(`there is no game file at ${resolve(path)}. Check the path.`);
  const folder = dirname(entry);
  const { outputFiles, metafile } = await esbuild()
    .build({
      stdin: {
        // What tsc writes for CommonJS has its default export one level down.
        contents: `import * as all from ${JSON.stringify(`./${basename(entry)}`)};
        export default all.default?.__esModule ? all.default.default : all.default;`,
        resolveDir: folder,
      },
      absWorkingDir: folder,
      bundle: true,
      format: "esm",
      platform,
      target: "es2022",
      // Otherwise it would hold the paths of the author's machine.
      minify: true,
      tsconfigRaw: {},
      banner: { js: "const require = globalThis.process?.getBuiltinModule;" },
      plugins: [imports(platform)],
      metafile: true,
      write: false,
      logLevel: "silent",
    })
    .catch((error: BuildFailure) => {
      const { text, location } = error.errors?.[0] ?? { text: error.message };
      const place = location && `${relative(".", resolve(folder, location.file))}:${location.line}`;
      throw new Error(place ? `${text} (${place})` : text);
    });
  const files = Object.keys(metafile.inputs)
    .filter((name) => name !== "<stdin>")
    .map((name) => resolve(folder, name))
    .filter(isAuthors);
  return { code: outputFiles[0]?.text ?? "", files };
}

function imports(platform: BundleOptions["platform"]): Plugin {
  return {
    name: "imports",
    setup(build) {
      build.onResolve({ filter: /^[^.]/ }, async ({ path, kind, resolveDir, pluginData }) => {
        if (pluginData || !(isLibrary(path) || (platform === "browser" && isBuiltin(path)))) return;
        const installed = await build.resolve(path, { kind, resolveDir, pluginData: true });
        if (installed.path) return;
        try {
          if (isLibrary(path)) return { path: ownLibrary(path) };
          throw new Error(`a browser has no "${path}", which is a part of Node`);
        } catch (error) {
          return { errors: [{ text: (error as Error).message }] };
        }
      });
    },
  };
}
