import type { Terminal } from "@xterm/xterm";
import { gridOf } from "./fit.ts";

/** The first number of a mouse report. */
const [CLICK, MOVE, WHEEL_UP, WHEEL_DOWN] = [0, 35, 64, 65];
/** In pixels: how far a tap may slip, and how far a swipe goes for each turn of the wheel. */
const [SLIP, NOTCH] = [12, 28];

/** Reports a finger as a mouse. It points as it moves, a tap clicks, and a swipe turns the wheel. */
export function followTouches(
  screen: HTMLElement,
  terminal: Terminal,
  send: (text: string) => void,
): void {
  let finger: { start: Touch; notchedAt: number; isTap: boolean } | undefined;
  const report = (what: number, { clientX, clientY }: Touch): void => {
    const { left, top, width, height } = gridOf(terminal);
    const cell = (share: number, cells: number): number =>
      Math.max(1, Math.min(cells, Math.ceil(share * cells)));
    const x = cell((clientX - left) / width, terminal.cols);
    send(`\x1b[<${what};${x};${cell((clientY - top) / height, terminal.rows)}M`);
  };
  const on = (
    type: "touchstart" | "touchmove" | "touchend",
    follow: (touch: Touch) => void,
  ): void => {
    const listener = (event: TouchEvent): void => {
      // xterm.js would scroll.
      event.stopPropagation();
      // Two fingers zoom, except where the screen follows every move: there they are two players.
      if (terminal.modes.mouseTrackingMode === "any") {
        finger = undefined;
        for (const touch of event.changedTouches) report(MOVE, touch);
        if (event.cancelable) event.preventDefault();
      } else if (event.touches.length > 1) finger = undefined;
      else follow(event.changedTouches[0] as Touch);
      // Or the browser would make a click of its own, or a fling that swallows the next tap.
      const isOurs = type === "touchend" || (type === "touchmove" && finger !== undefined);
      if (isOurs && event.cancelable) event.preventDefault();
    };
    screen.addEventListener(type, listener, { capture: true, passive: false });
  };

  on("touchstart", (touch) => {
    finger = { start: touch, notchedAt: touch.clientY, isTap: true };
    report(MOVE, touch);
  });
  on("touchmove", (touch) => {
    if (!finger) return;
    const { start, notchedAt } = finger;
    finger.isTap &&=
      Math.hypot(touch.clientX - start.clientX, touch.clientY - start.clientY) < SLIP;
    report(MOVE, touch);
    if (Math.abs(touch.clientY - notchedAt) < NOTCH) return;
    finger.notchedAt = touch.clientY;
    report(touch.clientY > notchedAt ? WHEEL_UP : WHEEL_DOWN, touch);
  });
  on("touchend", () => {
    if (finger?.isTap) report(CLICK, finger.start);
    finger = undefined;
  });
}
