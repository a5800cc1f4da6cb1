import type { Terminal } from "@xterm/xterm";

/** Keeps xterm.js from the wheel where it would do harm, and its text field in focus. */
export function guardMouse(screen: HTMLElement, terminal: Terminal): void {
  const onWheel = (event: WheelEvent): void => {
    // With Ctrl it zooms. Unasked for, it would be sent as an arrow key that is never released.
    if (event.ctrlKey || terminal.modes.mouseTrackingMode === "none") event.stopPropagation();
  };
  screen.addEventListener("wheel", onWheel, { capture: true, passive: true });
  // Pasted and composed text only reach that field, and a click beside the cells would leave it.
  screen.addEventListener("click", () => terminal.focus());
}
