// Makes one module of an author's files, to give to someone else.
import { readFileSync } from "node:fs";
import { isBuiltin } from "node:module";
import { basename, dirname, relative, resolve } from "node:path";
import { messageOf, UsageError } from "@ballpark/platform";
import type { BuildFailure, LogLevel, Platform, Plugin } from "esbuild";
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

/** esbuild labels each module that it wraps with its path. */
const PATH_LABEL = /(__(?:commonJS|esm)\(\{(?:async ?)?)"(?:[^"\\]|\\.)*"/g;

/** `path` is a file or a folder. An error names the author's file and line. */
export async function bundleModule(
  path: string,
  { platform = "node" }: BundleOptions = {},
): Promise<Bundle> {
  const entry = entryOf(path);
  if (!entry) throw new UsageError(`there is no game file at ${resolve(path)}. Check the path.`);
  const { outputFiles, metafile } = await build(entry, platform, {
    "unsupported-dynamic-import": "error",
    "unsupported-require-call": "error",
  });
  const files = Object.keys(metafile.inputs)
    .filter((name) => name !== "<stdin>")
    .map((name) => resolve(dirname(entry), name))
    .filter(isAuthors);
  const code = (outputFiles[0]?.text ?? "").replace(PATH_LABEL, '$1""');
  const [, name] = code.match(/\b(import\.meta|__dirname|__filename)\b/) ?? [];
  if (name) {
    const file = files.find((file) => readFileSync(file, "utf8").includes(name));
    throw new Error(
      `${file ? relative(".", file) : "a package"} uses ${name}, but an export has no files beside it. Import the data, say as JSON.`,
    );
  }
  return { code, files };
}

/** The first syntax error or missing import in a module's files, with its line. */
export function faultIn(entry: string): Promise<string | undefined> {
  return build(entry, "node", {}).then(() => undefined, messageOf);
}

function build(entry: string, platform: Platform, logOverride: Record<string, LogLevel>) {
  const folder = dirname(entry);
  return esbuild()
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
      // Comments would hold the paths of the author's machine. Names stay, as errors quote them.
      minifyWhitespace: true,
      minifySyntax: true,
      tsconfigRaw: {},
      banner: { js: "const require = globalThis.process?.getBuiltinModule;" },
      plugins: [imports(platform)],
      metafile: true,
      write: false,
      logLevel: "silent",
      logOverride,
    })
    .catch((error: BuildFailure) => {
      const { text, location } = error.errors?.[0] ?? { text: error.message };
      const place = location && `${relative(".", resolve(folder, location.file))}:${location.line}`;
      throw new Error(place ? `${text} (${place})` : text);
    });
}

function imports(platform: Platform): Plugin {
  return {
    name: "imports",
    setup(bundler) {
      bundler.onResolve({ filter: /^[^.]/ }, async ({ path, kind, resolveDir, pluginData }) => {
        if (pluginData || !(isLibrary(path) || (platform === "browser" && isBuiltin(path)))) return;
        const installed = await bundler.resolve(path, { kind, resolveDir, pluginData: true });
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
