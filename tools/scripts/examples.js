import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";

/**
 * The programs in a README: each `js` block, with the `text` block after it as what it prints.
 * @param {string} path
 * @returns {{ code: string, output: string | undefined }[]}
 */
export function examplesIn(path) {
  const blocks = readFileSync(path, "utf8").matchAll(
    /^```js\n(.*?)^```\n(?:\n```text\n(.*?)^```)?/gms,
  );
  return [...blocks].map(([, code = "", output]) => ({ code, output }));
}

/**
 * Runs a program as a module of a folder, and returns what it prints.
 * @param {string} code
 * @param {string} folder
 * @returns {string}
 */
export function runExample(code, folder) {
  return execFileSync(process.execPath, ["--input-type=module"], {
    input: code,
    cwd: folder,
    encoding: "utf8",
  });
}
