// The command as a worker that plays games of a series.
import { Worker } from "node:worker_threads";
import type { Printer } from "@ballpark/platform";
import { createContext } from "@ballpark/play";
import type { HangWatch, Series } from "@ballpark/series";
import { repeatAdvice, SeriesService } from "@ballpark/series";
import { GAMES } from "./games.ts";
import { nodePlatform } from "./node/platform.ts";
import { serve } from "./node/worker.ts";

/** A thread that names a bot whose call has lasted two seconds, and then keeps quiet for half a minute. */
const HANG_WATCH = `const { shared, names, advice } = require("node:worker_threads").workerData;
const sleep = (ms) => Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, ms);
for (let last, looks = 0; ; sleep(500)) {
  const [call, bot, game] = shared;
  looks = call === last && bot >= 0 ? looks + 1 : 0;
  last = call;
  if (looks < 4) continue;
  const line = \`ballpark: waiting for the bot \${names[bot]}, in game \${game + 1}. \${advice}\\n\`;
  require("node:fs").writeSync(2, line);
  sleep(30_000);
}`;

export function serveSeries(printer: Printer): void {
  const platform = nodePlatform(printer);
  serve(new SeriesService(createContext(platform, GAMES), watchForHangs), platform.modules);
}

function watchForHangs(series: Series): HangWatch {
  const shared = new Float64Array(new SharedArrayBuffer(24)).fill(-1);
  const names = series.bots.map(({ who }) => who);
  const workerData = { shared, names, advice: repeatAdvice(series) };
  // The games can do without it.
  new Worker(HANG_WATCH, { eval: true, execArgv: [], workerData }).on("error", () => {}).unref();
  let calls = 0;
  return {
    enter(bot, game) {
      shared[0] = calls++;
      shared[1] = bot;
      shared[2] = game;
    },
    leave() {
      shared[1] = -1;
    },
  };
}
