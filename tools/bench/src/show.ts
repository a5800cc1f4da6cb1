// Draws a scene on standard output, under Node or Bun: `painter|opentui SCENE once|timed`.
import { writeSync } from "node:fs";
import { SCENES, type SceneName } from "./renderers/scenes.ts";
import { microsecondsOf } from "./statistics.ts";

const [library, name, how] = process.argv.slice(2);
const { renderer } = await (library === "opentui"
  ? import("./renderers/opentui.ts")
  : import("./renderers/painter.ts"));
const scene = SCENES[name as SceneName]();
const draw = renderer(scene);

if (how === "once") {
  for (const frame of scene.frames.keys()) {
    draw(frame);
    writeSync(1, "\0");
  }
} else {
  let frame = 0;
  console.error(microsecondsOf(() => draw(frame++ % scene.frames.length)));
}
