import type { Size } from "@ballpark/plugin";
import { SMALLEST } from "@ballpark/ui/window.ts";
import type { Terminal } from "@xterm/xterm";

const USUAL: Size = { width: 80, height: 24 };
/** Font sizes in pixels: on a desk, the least that is easy to read, and the least of all. */
const [LARGEST, READABLE, TINY] = [18, 11, 4];

/**
 * Fills an element with cells. The letters shrink until 80 × 24 fits, as long as they can be read,
 * and then only as far as the smallest screen needs.
 */
export function fit(terminal: Terminal, element: HTMLElement): void {
  const { clientWidth, clientHeight } = element;
  const sizeAt = (fontSize: number): Size => {
    terminal.options.fontSize = fontSize;
    const cell = cellOf(terminal);
    return {
      width: Math.floor(clientWidth / cell.width),
      height: Math.floor(clientHeight / cell.height),
    };
  };
  // Each try costs a layout, so it starts from the size at which a usual font would just fit.
  const likely = ({ width, height }: Size): number =>
    Math.ceil(Math.min(clientWidth / width / 0.55, clientHeight / height / 1.15));
  let fontSize = Math.min(LARGEST, Math.max(likely(USUAL), READABLE), likely(SMALLEST));
  let size = sizeAt(fontSize);
  const holds = ({ width, height }: Size): boolean => size.width >= width && size.height >= height;
  while (fontSize > TINY && !(holds(SMALLEST) && (fontSize <= READABLE || holds(USUAL)))) {
    fontSize -= 0.5;
    size = sizeAt(fontSize);
  }
  if (size.width > 0 && size.height > 0) terminal.resize(size.width, size.height);
}

/** The place of the cells in the window. */
export function gridOf(terminal: Terminal): DOMRect {
  const grid = terminal.element?.querySelector(".xterm-screen") as Element;
  return grid.getBoundingClientRect();
}

function cellOf(terminal: Terminal): Size {
  const { width, height } = gridOf(terminal);
  return { width: width / terminal.cols, height: height / terminal.rows };
}
