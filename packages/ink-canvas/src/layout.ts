// Reads Ink's tree of boxes, as Ink itself does to place text.

import type { Rect } from "@ballpark/ascii-renderer";
import type { DOMElement } from "ink";

const DISPLAY_NONE = 1;
const EDGE = { left: 0, top: 1, right: 2, bottom: 3 } as const;

/** Where a box is in Ink's frame. */
export interface Place extends Rect {
  /** What the boxes around it cut it to. */
  readonly clips: readonly Rect[];
}

/** The root, and each box from there down to `node`. */
export function pathTo(node: DOMElement): DOMElement[] {
  return node.parentNode ? [...pathTo(node.parentNode), node] : [node];
}

/** `undefined` for a box that is hidden, empty or not yet laid out. */
export function placeOf(node: DOMElement): Place | undefined {
  const clips: Rect[] = [];
  let [x, y, width, height] = [0, 0, 0, 0];
  for (const { yogaNode: box, style } of pathTo(node)) {
    if (!box || box.getDisplay() === DISPLAY_NONE) return undefined;
    x += box.getComputedLeft();
    y += box.getComputedTop();
    width = box.getComputedWidth();
    height = box.getComputedHeight();
    if (style.overflowX === "hidden") {
      const [left, right] = [box.getComputedBorder(EDGE.left), box.getComputedBorder(EDGE.right)];
      clips.push({ x: x + left, y: 0, width: width - left - right, height: Infinity });
    }
    if (style.overflowY === "hidden") {
      const [top, bottom] = [box.getComputedBorder(EDGE.top), box.getComputedBorder(EDGE.bottom)];
      clips.push({ x: 0, y: y + top, width: Infinity, height: height - top - bottom });
    }
    // Ink 8 can scroll what is in a box.
    const scroll = style as { contentOffsetX?: number; contentOffsetY?: number };
    x -= Math.trunc(scroll.contentOffsetX ?? 0);
    y -= Math.trunc(scroll.contentOffsetY ?? 0);
  }
  return width > 0 && height > 0 ? { x, y, width, height, clips } : undefined;
}

/** Sorts boxes in the order in which Ink draws them. */
export function byDrawingOrder(first: DOMElement, second: DOMElement): number {
  const [a, b] = [pathTo(first), pathTo(second)];
  const fork = a.findIndex((node, depth) => node !== b[depth]);
  const siblings: unknown[] = a[fork - 1]?.childNodes ?? [];
  return siblings.indexOf(a[fork]) - siblings.indexOf(b[fork]);
}

/** Whether Ink replaces its frame in place. It does not in debug mode, in a string or in `<Static>`. */
export function isRedrawnInPlace(node: DOMElement): boolean {
  const path = pathTo(node);
  const { onRender, onImmediateRender } = path[0] as DOMElement;
  const isThrottled = onRender !== undefined && onRender !== onImmediateRender;
  return isThrottled && !path.some((box) => box.internal_static);
}
