// All that Ink needs from its surroundings is met here.

import chalk from "chalk";
import { type RenderOptions, render } from "ink";
import type { ReactElement } from "react";
// Ink has no public `flushSync`, and its `rerender` lays out the whole window even if nothing changed.
import reconciler from "../node_modules/ink/build/reconciler.js";
import type { Shell } from "./shell.ts";

/** Runs Ink against a stand-in for the terminal, which hands each whole frame to the display. */
export function runInk(shell: Shell, app: ReactElement): void {
  // The display steps colours down for the real terminal.
  chalk.level = 3;
  const silent = { on() {}, off() {} };
  const stdout = {
    ...silent,
    get columns() {
      return shell.terminal.size.width;
    },
    get rows() {
      return shell.terminal.size.height;
    },
    write: (frame: string) => shell.display.setText(frame),
  };
  shell.start((work) => reconciler.flushSyncFromReconciler(work));
  const ink = render(app, {
    ...({ stdout, stdin: silent } as unknown as RenderOptions),
    // In debug mode Ink writes whole frames with no cursor movement, under CI=true as well.
    debug: true,
    exitOnCtrlC: false,
    patchConsole: false,
    isScreenReaderEnabled: false,
  });
  ink.waitUntilExit().catch(shell.fail);
  shell.context.platform.onExit(() => ink.unmount());
}
