// Through a package's entry point, esbuild loads everything that any part of the app uses of that
// package. So each name is imported from the module that defines it, and the rest waits until it is needed.
// It follows `export { … } from`, but not `export *`.
import { readFileSync } from "node:fs";
import { createRequire } from "node:module";

const IMPORT = /^import \{([^}]*)\} from "(@ballpark\/.+)";/gm;
const RE_EXPORT = /^export \{([^}]*)\} from "((?:\.|@ballpark\/).+)";/gm;

/** @type {import("esbuild").Plugin} */
export const directImports = {
  name: "direct imports",
  setup({ onLoad }) {
    onLoad({ filter: /\.(js|tsx?)$/ }, ({ path }) =>
      path.includes("node_modules")
        ? undefined
        : { contents: withDirectImports(path), loader: "default" },
    );
  },
};

/**
 * The text of one of the workspace's files.
 * @type {(file: string) => string}
 */
export function withDirectImports(file) {
  return readFileSync(file, "utf8").replace(IMPORT, (_, list, from) => {
    const imports = namesIn(list).map(([name, local]) => {
      const home = homeOf(createRequire(file).resolve(from), name);
      return `import { ${home.name} as ${local} } from ${JSON.stringify(home.file)};`;
    });
    return imports.join("");
  });
}

/** @type {(file: string, name: string) => { file: string, name: string }} */
function homeOf(file, name) {
  for (const [, list = "", from = ""] of readFileSync(file, "utf8").matchAll(RE_EXPORT)) {
    const [inner] = namesIn(list).find(([, outer]) => outer === name) ?? [];
    if (inner) return homeOf(createRequire(file).resolve(from), inner);
  }
  return { file, name };
}

/**
 * Each value in `a, type B, c as d`, with its name on either side.
 * @type {(list: string) => [string, string][]}
 */
function namesIn(list) {
  const names = list.matchAll(/(type )?([\w$]+)(?: as ([\w$]+))?/g);
  return [...names].flatMap(([, type, name = "", alias = name]) => (type ? [] : [[name, alias]]));
}
