import { spawnSync } from "node:child_process";
import * as fs from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { buildSync } from "esbuild";
import { describe, expect, it, onTestFinished } from "vitest";
import { asFunction } from "../../as-function.js";

const launcher = buildSync({
  entryPoints: [fileURLToPath(new URL("ballpark.ts", import.meta.url))],
  bundle: true,
  platform: "node",
  write: false,
}).outputFiles[0]!.text;

const LONG_AGO = new Date(2000, 0);

/** The real launcher beside a small app. Each run is a new process, where V8 remembers nothing. */
class Installation {
  readonly folder = fs.mkdtempSync(join(tmpdir(), "ballpark-"));
  readonly cache = join(this.folder, "app.cache");

  constructor() {
    onTestFinished(() => fs.rmSync(this.folder, { recursive: true, force: true, maxRetries: 5 }));
    this.write("ballpark.cjs", launcher);
  }

  write(name: string, text: string | Buffer): void {
    fs.writeFileSync(join(this.folder, name), text);
  }

  /** What the app prints. It must succeed without a warning. */
  run(...nodeFlags: string[]): string {
    const { status, stdout, stderr } = spawnSync(process.execPath, [...nodeFlags, "ballpark.cjs"], {
      cwd: this.folder,
      encoding: "utf8",
    });
    expect({ status, stderr }).toEqual({ status: 0, stderr: "" });
    return stdout.trim();
  }

  /** Runs the app, and tells whether it made a new cache. */
  remakes(expected: string, ...nodeFlags: string[]): boolean {
    fs.utimesSync(this.cache, LONG_AGO, LONG_AGO);
    expect(this.run(...nodeFlags)).toBe(expected);
    return fs.statSync(this.cache).mtime > LONG_AGO;
  }
}

const saying = (word: string): Promise<string> =>
  asFunction(`function say() { console.log("${word}"); } say();`);

async function afterFirstRun(): Promise<Installation> {
  const app = new Installation();
  app.write("app.js", await saying("hello"));
  expect(app.run()).toBe("hello");
  return app;
}

describe("the code cache", { timeout: 30_000 }, () => {
  it("is made by the first run and taken by the next", async () => {
    expect((await afterFirstRun()).remakes("hello")).toBe(false);
  });

  it("is replaced when the source changes, even to one of the same length", async () => {
    const app = await afterFirstRun();
    app.write("app.js", await saying("howdy"));
    expect([app.remakes("howdy"), app.remakes("howdy")]).toEqual([true, false]);
  });

  it.each<[string, (cache: Buffer) => Buffer]>([
    ["empty", () => Buffer.alloc(0)],
    ["cut short", (cache) => cache.subarray(0, -8)],
    ["zeros in its second half", (cache) => cache.fill(0, cache.length >> 1)],
    [
      "changed in one word",
      (cache) => cache.fill("j", cache.indexOf("hello"), cache.indexOf("ello")),
    ],
    ["some other file", () => Buffer.from("This is no cache at all.")],
  ])("is replaced when it is %s", async (_, damage) => {
    const app = await afterFirstRun();
    app.write("app.cache", damage(fs.readFileSync(app.cache)));
    expect([app.remakes("hello"), app.remakes("hello")]).toEqual([true, false]);
  });

  it("is replaced on another version of Node", async () => {
    const app = await afterFirstRun();
    app.write("other.cjs", 'Object.defineProperty(process, "version", { value: "v99.0.0" });');
    expect(app.remakes("hello", "--require=./other.cjs")).toBe(true);
  });

  it("is replaced under other V8 flags, and still holds every function", async () => {
    const app = await afterFirstRun();
    const remakes = (): boolean => app.remakes("hello", "--expose-gc");
    expect([remakes(), remakes()]).toEqual([true, false]);
    // The word is a constant of `say`, so only its bytecode has it.
    expect(fs.readFileSync(app.cache).includes("hello")).toBe(true);
  });

  it("is done without where it can be neither read nor written", async () => {
    const app = await afterFirstRun();
    // Permissions would not stop root.
    fs.rmSync(app.cache);
    fs.mkdirSync(app.cache);
    expect(app.run()).toBe("hello");
  });
});

describe("the app in the launcher", { timeout: 30_000 }, () => {
  it("imports a user's ES module, with and without a cache", async () => {
    const app = new Installation();
    app.write("bot.mjs", 'export default await Promise.resolve("kick");');
    const source = `import(new URL("bot.mjs", importMetaUrl).href).then((bot) => console.log(bot.default));`;
    app.write("app.js", await asFunction(source));
    expect(app.run()).toBe("kick");
    expect(app.remakes("kick")).toBe(false);
  });

  it("fails to build rather than have a text changed", async () => {
    await expect(asFunction('console.log("Use import(path).")')).rejects.toThrow("import(path)");
  });
});
