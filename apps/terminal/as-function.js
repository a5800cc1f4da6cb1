import { transform } from "esbuild";

const IMPORT_CALL = /(?<![\w$.])import\(/g;

/**
 * Makes a CommonJS bundle into the one function that the launcher calls. A script from a code
 * cache cannot use `import()`, so the launcher lends it its own, for the users' modules.
 * @param {string} bundle
 * @returns {Promise<string>}
 */
export async function asFunction(bundle) {
  // With every real call compiled away, a match can only be in a text, which must not change.
  const { code } = await transform(bundle, { supported: { "dynamic-import": false } });
  const at = code.search(IMPORT_CALL);
  if (at >= 0)
    throw new Error(`Reword this text, which looks like a call: ${code.slice(at, at + 60)}`);

  const body = bundle.replace(/^#!.*/, "").replace(IMPORT_CALL, "importModule(");
  return `(function (require, importMetaUrl, importModule) { "use strict"; ${body}\n})\n`;
}
