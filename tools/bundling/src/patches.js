// Changes to Ink and the packages it uses. The bundle needs each, or a measurement justifies it.
import { readFile } from "node:fs/promises";
import { fileURLToPath } from "node:url";

const STYLED_TEXT = JSON.stringify(shimPath("styled-text"));

/** @type {import("esbuild").Plugin[]} */
export const patches = [
  // A script cannot wait at its top level. Ink does so only for React's developer tools.
  patch("ink/build/reconciler", {
    "await import('./devtools.js');": "",
    "await loadPackageJson()": "{}",
  }),
  // Yoga waits for its WebAssembly, which it reads with `fetch`. These make it load at once.
  patch("yoga-layout/dist/src/index", { "await loadYoga()": "loadYoga()" }),
  patch("yoga-layout/dist/binaries/yoga-wasm-base64-esm", {
    "if(h.instantiateWasm)":
      'return a(new WebAssembly.Instance(new WebAssembly.Module(Buffer.from(H.split(",")[1],"base64")),d));if(false)',
    "return loadYoga.ready": "return loadYoga",
  }),
  // Ink remembers every text it has seen, at 0.5 kB each in these two caches. That is 2 MB an hour
  // for a clock, and 2 MB a minute for a text that changes on every tick.
  patch("ink/build/measure-text", {
    "cache.set(": "if (cache.size > 500) cache.clear(); cache.set(",
  }),
  patch("ink/build/wrap-text", { "cache[cacheKey] = wrappedText;": "" }),
  // Ink makes an object and a list of styles for every cell of the window, and compares each list
  // with the last. With blanks made only before text, and one list for a run, a key in
  // a menu shows a third sooner at 200 x 60.
  patch("ink/build/output", {
    "class OutputCaches": 'const BLANK = { value: " ", styles: [] }; class OutputCaches',
    "x < this.width": "false",
    "line.filter(item => item !== undefined)": "Array.from(line, (item) => item ?? BLANK)",
  }),
  patch("ansi-tokenize/build/styledChars", {
    "...token,": "value: token.value,",
    "[...codes]": "codes",
    "else {": "else if (chars[i - 1].styles !== char.styles) {",
  }),
  // Text is measured, split, cut and wrapped as the renderer does it.
  replace("string-width"),
  replace("slice-ansi"),
  patch("ansi-tokenize/build/tokenize", {
    'const segmenter = new Intl.Segmenter(undefined, { granularity: "grapheme" });': `import { segmentsOf } from ${STYLED_TEXT};`,
    "segmenter.segment(str)": "segmentsOf(str)",
  }),
  patch("wrap-ansi/index", {
    "const ESCAPES =": `import { charactersOf } from ${STYLED_TEXT}; const ESCAPES =`,
    "[...word]": "charactersOf(word)",
    ".normalize()": "",
  }),
];

/** @param {string} name */
function shimPath(name) {
  return fileURLToPath(new URL(`shims/${name}.ts`, import.meta.url));
}

/**
 * Puts the shim of the same name in a package's place.
 * @param {string} name
 * @returns {import("esbuild").Plugin}
 */
function replace(name) {
  return {
    name: `replace ${name}`,
    setup: ({ onResolve }) =>
      onResolve({ filter: new RegExp(`^${name}$`) }, () => ({ path: shimPath(name) })),
  };
}

/**
 * Rewrites one file, and fails the build if an upgrade has changed it.
 * @param {string} file
 * @param {Record<string, string>} edits Each text, and what takes its place.
 * @returns {import("esbuild").Plugin}
 */
function patch(file, edits) {
  const filter = new RegExp(`${file.replaceAll("/", "[\\\\/]")}\\.m?js$`);
  return {
    name: `patch ${file}`,
    setup: ({ onLoad }) =>
      onLoad({ filter }, async ({ path }) => {
        let contents = await readFile(path, "utf8");
        for (const [before, after] of Object.entries(edits)) {
          if (!contents.includes(before)) throw new Error(`${path} no longer has: ${before}`);
          contents = contents.replace(before, after);
        }
        return { contents };
      }),
  };
}
