// What an author may write. Nothing is installed beside it.
import { spawnSync } from "node:child_process";
import { mkdirSync, readdirSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { describe, expect, it } from "vitest";
import { COMMAND, cleanEnvironment } from "./mod.ts";
import { Home } from "./support/home.ts";

/** A game of one turn, on one line. */
const game = (step = "", draw = "") =>
  `{ players: 1, game: { id: "one", start: () => 0, seats: (n) => (n ? [] : [1]), legal: () => ["go"], winner: (n) => (n ? 1 : null), step() { ${step}; return { state: 1, events: [] }; } }, keys: { go: "g" }, draw({ cells }) { ${draw} } }`;
const GAME = game();
const FOLDER = "a #1 100% game";

describe("a module", () => {
  function run(files: Record<string, string>, args: string[]) {
    const home = new Home();
    const cwd = join(home.path, FOLDER);
    for (const [name, text] of Object.entries(files)) {
      mkdirSync(dirname(join(cwd, name)), { recursive: true });
      writeFileSync(join(cwd, name), text);
    }
    const list = () => readdirSync(cwd, { recursive: true });
    const before = list();
    const options = {
      cwd,
      env: cleanEnvironment(home.path),
      input: "go\n",
      encoding: "utf8",
    } as const;
    const result = spawnSync(process.execPath, [COMMAND, ...args], options);
    expect(list()).toEqual(before);
    return result;
  }
  const play = (files: Record<string, string>, path = Object.keys(files)[0] as string) =>
    run(files, ["play", path, "--json"]);

  it.each<[string, Record<string, string>, string]>([
    [
      "TypeScript, however it names its imports",
      {
        "game.ts": `\ufeffimport { a } from "./a.ts";\r\nimport { b, Kind } from "./b.js"; import c from "./c"; import d from "./d"; import e from "./e.json"; import f from "./f.cts";
          import { a as again } from "./a"; enum Go { on = 7 } const kind: Kind = Go.on;
          console.log(a, again, b, c, d, e.e, f, kind); export default ${GAME};`,
        "a.ts": 'console.log("once"); export const a: number = 1;',
        "b.ts": "export const b = 2; export type Kind = number;",
        "c.mts": "export default await Promise.resolve(3);",
        "d/index.js": "export default 4;",
        "e.json": '\ufeff{ "e": 5 }',
        "f.cts": 'export = require("./g") as number;',
        "g.ts": "module.exports = 6 as number;",
      },
      "once\n1 1 2 3 4 5 6 7",
    ],
    [
      "files that each know their place",
      {
        "game.mts": `const name = "lib/near.ts"; await import("./" + name); export default ${GAME};`,
        "lib/near.ts": `import { readFileSync } from "node:fs"; import { createRequire } from "node:module"; import dep from "dep";
          const require = createRequire(import.meta.url);
          console.log(readFileSync(new URL("data.txt", import.meta.url), "utf8"), readFileSync(__dirname + "/data.txt", "utf8"), require("./old.cjs"), dep);`,
        "lib/old.cjs":
          'sloppy = require("node:path").basename(__dirname); module.exports = sloppy;',
        "lib/data.txt": "data",
        "node_modules/dep/index.js": 'module.exports = "dep";',
      },
      "data data lib dep",
    ],
    [
      "what tsc writes for CommonJS",
      {
        "game.js": `Object.defineProperty(exports, "__esModule", { value: true });
          console.log(typeof require("@ballpark/core").defineGame); exports.default = ${GAME};`,
      },
      "function",
    ],
    ["an ES module in a .js file", { "game.js": `console.log(1); export default ${GAME};` }, "1"],
    [
      "an ES module whatever its package says",
      {
        "game.js": `import a from "./a.js"; console.log(a);\nexport default ${GAME};`,
        "a.js": "export default 1;",
        "package.json": '{ "type": "commonjs" }',
      },
      "1",
    ],
    [
      "the libraries that its author has installed, and otherwise one copy of ours",
      {
        "game.ts": `import pong from "@ballpark/pong"; import * as core from "@ballpark/core"; import "@ballpark/plugin/testing";
          console.log(pong, require("@ballpark/core").Match === core.Match); export default ${GAME};`,
        "node_modules/@ballpark/pong/index.js": 'module.exports = "mine";',
      },
      "mine true",
    ],
  ])("loads %s", (_, files, printed) => {
    expect(play(files)).toMatchObject({ status: 0, stderr: `${printed}\n` });
  });

  it.each(['import type { Game } from "@ballpark/core";', "await 0;"])(
    "names the line in a lone TypeScript file that begins with %s",
    (first) => {
      const source = `${first}\ntype A = 1;\nexport default ${game('throw new Error("boom")')};`;
      expect(play({ "game.ts": source }).stderr).toContain("step threw at line 3: boom.");
    },
  );

  it("loads a folder by its main", () => {
    const files = {
      "package.json": '{ "main": "src/one.ts" }',
      "src/one.ts": `export default ${GAME};`,
    };
    expect(play(files, ".")).toMatchObject({ status: 0, stderr: "" });
  });

  it("lets our PixelSurface draw into the frame", () => {
    const draw =
      "const surface = new PixelSurface(2, 1); surface.rect({ x: 0, y: 0, width: 2, height: 2 }, 0xff0000); surface.drawInto(cells); console.log(cells.lines()[0].trim());";
    const files = {
      "game.ts": `import { PixelSurface } from "@ballpark/ascii-renderer"; export default ${game("", draw)};`,
    };
    expect(run(files, ["games", "check", "game.ts"]).stderr).toMatch(/[█▀]{2}/);
  });

  const TYPES = "interface A {\n  a: number;\n}\n";
  it.each([
    ["part.ts", "export const act = (;", 'Unexpected ";" (part.ts:4)'],
    ["part.mjs", "export const act = (;", 'Unexpected ";" (part.mjs:4)'],
    ["part.ts", 'import "./lost"; export const act = 1;', '"./lost" (part.ts:4)'],
    ["part.ts", 'export { act } from "./game";', "(part.ts:4)"],
    [
      "part.ts",
      'export { act } from "@ballpark/cor";',
      /no library "@ballpark\/cor".* core, .*\(part.ts:4\)/,
    ],
    ["part.ts", 'export const act = 1; throw new Error("boom");', "loaded: boom (part.ts:4)."],
    [
      "part.ts",
      'export function act() { throw new Error("boom"); }',
      "step threw at line 4 of part.ts: boom.",
    ],
    [
      "part.ts",
      'export const act = () => process.nextTick(() => { throw new Error("boom"); });',
      "it threw at line 4 of part.ts: boom.",
    ],
  ])("names the line in %s of %s", (name, code, cause) => {
    const { status, stderr } = play({
      "game.ts": `import { act } from "./${name}"; export default ${game("act()")};`,
      [name]: (name.endsWith(".ts") ? TYPES : "\n\n\n") + code,
    });
    expect(stderr).toMatch(/^ballpark: game\.ts: [^\n]*\n$/);
    expect(stderr).toMatch(cause);
    expect(status).toBe(1);
  });

  it("follows the source map of what an author has compiled", () => {
    const { stderr } = play({
      "out/game.js": 'throw new Error("boom");\n//# sourceMappingURL=game.js.map',
      "out/game.js.map":
        '{ "version": 3, "sources": ["../game.ts"], "names": [], "mappings": "AAGA" }',
    });
    expect(stderr).toContain("boom (game.ts:4)");
  });

  it("names the line at which a bot threw", () => {
    const files = {
      "bot.ts": 'import { choose } from "./plan"; export default () => choose();',
      "plan.ts": `${TYPES}export function choose() { throw new Error("oops"); }`,
    };
    const { stderr } = run(files, ["simulate", "golden-goal", "--p1", "bot.ts", "--p2", "easy"]);
    expect(stderr).toContain("threw: oops (plan.ts:4)");
  });
});
