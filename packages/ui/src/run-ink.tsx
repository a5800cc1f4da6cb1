// All that Ink needs from its surroundings is met here.

import { CompositorContext } from "@ballpark/ink-canvas";
import chalk from "chalk";
import { type DOMElement, type RenderOptions, render } from "ink";
import type { ReactElement } from "react";
import instances from "../node_modules/ink/build/instances.js";
// Ink has no public `flushSync`, and its `rerender` lays out the whole window even if nothing changed.
import reconciler from "../node_modules/ink/build/reconciler.js";
import type { Shell } from "./shell.ts";

/** Runs Ink against a stand-in for the terminal, which hands each whole frame to the display. */
export function runInk(shell: Shell, app: ReactElement): void {
  // The screen steps colours down to what it can show.
  chalk.level = 3;
  const silent = { on() {}, off() {} };
  let frame = "";
  const stdout = {
    ...silent,
    get columns() {
      return shell.windowSize.width;
    },
    get rows() {
      return shell.windowSize.height;
    },
    write(text: string) {
      frame = text;
    },
  };
  shell.start((work) => reconciler.flushSyncFromReconciler(work));
  const streams = { stdout, stdin: silent } as unknown as Required<RenderOptions>;
  const ink = render(
    <CompositorContext value={shell.display.compositor}>{app}</CompositorContext>,
    {
      ...(streams as RenderOptions),
      // In debug mode Ink writes whole frames with no cursor movement, under CI=true as well.
      debug: true,
      exitOnCtrlC: false,
      patchConsole: false,
      isScreenReaderEnabled: false,
    },
  );
  // Ink lays out after every commit, which is once a key. From here on it does once a frame.
  const { rootNode } = instances.get(streams.stdout) as unknown as { rootNode: DOMElement };
  const { onComputeLayout, onRender } = rootNode;
  const layOut = (): string => {
    onComputeLayout?.();
    onRender?.();
    return frame;
  };
  rootNode.onComputeLayout = undefined;
  rootNode.onRender = () => shell.display.setText(layOut);
  shell.display.setText(() => frame);
  ink.waitUntilExit().catch(shell.fail);
  shell.context.platform.onExit(() => ink.unmount());
}
