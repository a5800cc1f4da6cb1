import type { Control } from "@ballpark/platform";
import type { MouseTracking, TerminalMouseEvent } from "@ballpark/terminal-io";

/** In pixels: how far a tap may slip, and how far the wheel and a swipe go for each notch. */
const [SLIP, NOTCH, SWIPE] = [12, 28, 48];

export interface Place {
  readonly clientX: number;
  readonly clientY: number;
  readonly target: EventTarget | null;
}

export interface PointerListener {
  tracking(): MouseTracking;
  controlOf(element: EventTarget | null): Control | undefined;
  report(action: TerminalMouseEvent["action"], place: Place): void;
}

export function followMouse(screen: HTMLElement, { tracking, report }: PointerListener): void {
  let rolled = 0;
  screen.addEventListener("mousedown", (event) => {
    if (event.button === 0 && tracking() !== "off") report("click", event);
  });
  screen.addEventListener("mousemove", (event) => {
    if (tracking() === "motion" || (tracking() === "drags" && event.buttons === 1))
      report("move", event);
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

/** Reports a finger as a mouse. A tap clicks, a swipe turns the wheel, and on a slider it drags. */
export function followTouches(
  screen: HTMLElement,
  { tracking, controlOf, report }: PointerListener,
): void {
  let finger: { start: Touch; notchedAt: number; isTap: boolean; slides: boolean } | undefined;
  const on = (
    type: "touchstart" | "touchmove" | "touchend",
    follow: (touch: Touch) => void,
  ): void => {
    const listener = (event: TouchEvent): void => {
      // Two fingers zoom, except where the screen follows every move: there they are two players.
      if (tracking() === "motion") {
        for (const touch of event.changedTouches) report("move", touch);
        if (event.cancelable) event.preventDefault();
      }
      const touch = event.changedTouches[0] as Touch;
      if (event.touches.length > 1 || (tracking() === "motion" && !controlOf(touch.target)))
        finger = undefined;
      else follow(touch);
      // Or the browser would make a click of its own, or a fling that swallows the next tap.
      const isOurs = type === "touchend" || (type === "touchmove" && finger !== undefined);
      if (isOurs && event.cancelable) event.preventDefault();
    };
    screen.addEventListener(type, listener, { passive: false });
  };

  on("touchstart", (touch) => {
    const slides = controlOf(touch.target)?.slides === true;
    finger = { start: touch, notchedAt: touch.clientY, isTap: !slides, slides };
    if (slides) report("click", touch);
  });
  on("touchmove", (touch) => {
    if (!finger) return;
    const { start, notchedAt } = finger;
    finger.isTap &&=
      Math.hypot(touch.clientX - start.clientX, touch.clientY - start.clientY) < SLIP;
    if (finger.slides || (!finger.isTap && controlOf(start.target)?.hovers)) report("move", touch);
    if (finger.slides || Math.abs(touch.clientY - notchedAt) < SWIPE) return;
    finger.notchedAt = touch.clientY;
    report(touch.clientY > notchedAt ? "wheel-up" : "wheel-down", touch);
  });
  on("touchend", () => {
    if (finger?.isTap) report("click", finger.start);
    finger = undefined;
  });
}
