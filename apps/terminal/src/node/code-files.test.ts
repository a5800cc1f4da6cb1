import { mkdirSync, mkdtempSync, realpathSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join, relative } from "node:path";
import { expect, it, onTestFinished } from "vitest";
import { codeFilesOf } from "./code-files.ts";

/** Each case is a command, in which @ is the folder, and the files that it must find. */
it.each<[string, Record<string, string>]>([
  [
    "@/bot.mjs",
    {
      "bot.mjs": `import a from "./lib/a.mjs"; await import(\`./plans/\${a}.mjs\`);`,
      "lib/a.mjs": `export * from '../b.cjs'; new URL("weights.json", import.meta.url);`,
      "b.cjs": 'require("./c"); require("./bot.mjs"); read(__dirname + "/book.txt")',
      "c/index.js": `const key = \`\${a}/\${b}\`;`,
      "book.txt": "",
      "lib/weights.json": "",
      "plans/one.mjs": "",
    },
  ],
  [
    "python3 -u @/bot.py --model=@/net.bin 2> @/log.txt",
    {
      "bot.py": "import json, helper as h\nfrom pack.sub import (\n  deep,\n)\nopen('q.json')",
      "helper.py": 'sys.path.append("lib")\nimport extra',
      "lib/extra.py": "",
      "pack/__init__.py": "from . import near",
      "pack/near.py": "",
      "pack/sub/deep.py": "from ..far import x",
      "pack/far.py": "",
      "q.json": "",
      "net.bin": "",
    },
  ],
  [
    "@/bot.ts",
    {
      "bot.ts": 'import a from "./a.js"; import b from "./b"; import c from "./c.mjs";',
      "a.ts": 'import table from "./table.json";',
      "b/index.ts": "",
      "c.mts": "",
      "table.json": "",
    },
  ],
  ["cd @ && python3 -m pack", { "pack/__main__.py": "" }],
  ["sh @/run.sh", { "run.sh": 'exec python3 "$(dirname "$0")/bot.py"', "bot.py": "" }],
  ["cd @ && java Bot", { "Bot.class": "\0", "Helper.class": "\0" }],
  ["go run @/src", { "src/main.go": "", "src/inner/plan.go": "" }],
])("finds the code of %s, and no other", (command, files) => {
  const folder = realpathSync(mkdtempSync(join(tmpdir(), "ballpark-")));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  for (const [name, text] of Object.entries({
    ...files,
    "rival.py": "",
    "rival.mjs": "",
    "log.txt": "",
  })) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), text);
  }
  const found = codeFilesOf(command.split(" ").map((word) => word.replace("@", folder)));
  const names = found.map(({ path }) => relative(folder, path).replaceAll("\\", "/"));
  expect(names.sort()).toEqual(Object.keys(files).sort());
});

it("does not read the system's folders that a container is given", () => {
  expect(codeFilesOf("--ro-bind /usr /usr --ro-bind /lib /lib".split(" "))).toEqual([]);
});
