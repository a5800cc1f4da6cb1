import type { MouseTracking, TerminalMouseEvent } from "@ballpark/terminal-io";

/** In pixels: how far a tap may slip, and how far a swipe or the wheel goes for each notch. */
const [SLIP, NOTCH] = [12, 28];

export interface Place {
  readonly clientX: number;
  readonly clientY: number;
}

export interface PointerListener {
  tracking(): MouseTracking;
  report(action: TerminalMouseEvent["action"], place: Place): void;
}

export function followMouse(screen: HTMLElement, { tracking, report }: PointerListener): void {
  let rolled = 0;
  screen.addEventListener("mousedown", (event) => {
    if (event.button === 0 && tracking() !== "off") report("click", event);
  });
  screen.addEventListener("mousemove", (event) => {
    if (tracking() === "motion") report("move", event);
  });
  const roll = (event: WheelEvent): void => {
    // With Ctrl it zooms.
    if (event.ctrlKey || tracking() === "off") return;
    // A touchpad sends a stream of small steps.
    rolled += event.deltaMode === event.DOM_DELTA_PIXEL ? event.deltaY : event.deltaY * NOTCH;
    if (Math.abs(rolled) < NOTCH) return;
    report(rolled < 0 ? "wheel-up" : "wheel-down", event);
    rolled = 0;
  };
  screen.addEventListener("wheel", roll, { passive: true });
}

/** Reports a finger as a mouse. It points as it moves, a tap clicks, and a swipe turns the wheel. */
export function followTouches(screen: HTMLElement, { tracking, report }: PointerListener): void {
  let finger: { start: Touch; notchedAt: number; isTap: boolean } | undefined;
  const on = (
    type: "touchstart" | "touchmove" | "touchend",
    follow: (touch: Touch) => void,
  ): void => {
    const listener = (event: TouchEvent): void => {
      // Two fingers zoom, except where the screen follows every move: there they are two players.
      if (tracking() === "motion") {
        finger = undefined;
        for (const touch of event.changedTouches) report("move", touch);
        if (event.cancelable) event.preventDefault();
      } else if (event.touches.length > 1) finger = undefined;
      else follow(event.changedTouches[0] as Touch);
      // Or the browser would make a click of its own, or a fling that swallows the next tap.
      const isOurs = type === "touchend" || (type === "touchmove" && finger !== undefined);
      if (isOurs && event.cancelable) event.preventDefault();
    };
    screen.addEventListener(type, listener, { passive: false });
  };

  on("touchstart", (touch) => {
    finger = { start: touch, notchedAt: touch.clientY, isTap: true };
    report("move", touch);
  });
  on("touchmove", (touch) => {
    if (!finger) return;
    const { start, notchedAt } = finger;
    finger.isTap &&=
      Math.hypot(touch.clientX - start.clientX, touch.clientY - start.clientY) < SLIP;
    report("move", touch);
    if (Math.abs(touch.clientY - notchedAt) < NOTCH) return;
    finger.notchedAt = touch.clientY;
    report(touch.clientY > notchedAt ? "wheel-up" : "wheel-down", touch);
  });
  on("touchend", () => {
    if (finger?.isTap) report("click", finger.start);
    finger = undefined;
  });
}
