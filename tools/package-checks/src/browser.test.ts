import { readFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { CHROMIUM_FLAGS, findChromium } from "@ballpark/e2e";
import { libraries } from "ballpark/tools/scripts/published.js";
import { build } from "esbuild";
import { expect, it } from "vitest";
import { entryPoints } from "./support/entry-points.js";
import { Project } from "./support/project.ts";
import { pluginModule, replays } from "./support/replays.ts";

const FLAGS = [
  ...CHROMIUM_FLAGS,
  "--headless",
  "--disable-gpu",
  // Chromium refuses to start its sandbox as root.
  ...(process.getuid?.() === 0 ? ["--no-sandbox"] : []),
];

const PAGE = `<!doctype html>
<meta charset="utf-8">
<pre></pre>
<script src="bundle.js"></script>`;

/** A `Playback` plays a whole replay against its checksums, and throws at the first that differs. */
const PROGRAM = `
import { Playback, parseReplay } from "@ballpark/core";
import { goldenGoal } from "@ballpark/golden-goal";
import { readPlugin } from "@ballpark/plugin";
import { arcade, pong } from "@ballpark/pong";
import plugin from "./plugin.mjs";
import replays from "./replays.json";

const games = [goldenGoal, pong, arcade, readPlugin(plugin, "plugin.mjs").game];

function outcome(text) {
  try {
    const replay = parseReplay(text);
    new Playback(games.find(({ id }) => id === replay.game), replay);
    return replay.end ? "ends" : "stops";
  } catch (error) {
    return error.message;
  }
}

for (const { name, text } of replays) {
  document.querySelector("pre").append(name, " ", outcome(text), "\\n");
}
`;

const project = new Project();

it("loads the libraries in Chromium, and replays every fixture", async () => {
  const chromium = findChromium();
  // Ink needs stand-ins in a browser, so its canvas is tried with the page.
  const portable = libraries.filter(({ manifest }) => !manifest.peerDependencies?.ink);
  await project.install(...portable.map(({ tarball }) => tarball));

  const everyExport = portable
    .flatMap(entryPoints)
    .map(({ specifier }, index) => `export * as entry${index} from "${specifier}";`);
  const texts = replays.map(({ name, path }) => ({ name, text: readFileSync(path, "utf8") }));
  project.write("replays.json", JSON.stringify(texts));
  project.write("plugin.mjs", readFileSync(pluginModule, "utf8"));
  project.write("index.html", PAGE);
  await build({
    stdin: { contents: PROGRAM + everyExport.join("\n"), resolveDir: project.folder },
    outfile: project.path("bundle.js"),
    bundle: true,
    platform: "browser",
    globalName: "libraries",
  });

  const profile = `--user-data-dir=${project.path("profile")}`;
  const page = pathToFileURL(project.path("index.html")).href;
  const { stdout } = await project.run(chromium, [...FLAGS, profile, "--dump-dom", page], {
    timeout: 120_000,
  });
  expect(stdout.match(/<pre>(.*)<\/pre>/s)?.[1]).toBe(
    replays.map(({ name, finished }) => `${name} ${finished ? "ends" : "stops"}\n`).join(""),
  );
});
