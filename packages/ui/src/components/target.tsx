import type { Rect } from "@ballpark/ascii-renderer";
import { Box, type BoxProps, type DOMElement } from "ink";
import { type ReactElement, type ReactNode, useContext, useLayoutEffect, useRef } from "react";
import type { PlacedTarget, TargetSpec } from "../input/targets.ts";
import { LayerContext } from "./buttons.tsx";
import { useShell } from "./hooks.ts";

/** Makes parts of a picture pressable. Their places are cells of the window. */
export function useTargets(place: () => readonly PlacedTarget[]): void {
  const { targets } = useShell();
  const layer = useContext(LayerContext);
  useLayoutEffect(() => targets.offer({ layer, place }));
}

/** A box that can be pressed. It is at least as large as a finger needs, with its children in the middle rows. */
export function Target({
  label,
  press,
  slides,
  ...box
}: TargetSpec & BoxProps & { children?: ReactNode }): ReactElement {
  const { width, height } = useShell().targetSize;
  const ref = useRef<DOMElement>(null);
  useTargets(() => (ref.current ? [{ label, press, slides, ...placeOf(ref.current) }] : []));
  return (
    <Box
      ref={ref}
      minWidth={width}
      minHeight={height}
      flexShrink={0}
      alignItems="center"
      {...box}
    />
  );
}

function placeOf(element: DOMElement): Rect {
  const { width = 0, height = 0 } = element.yogaNode?.getComputedLayout() ?? {};
  let [x, y] = [0, 0];
  for (let node: DOMElement | undefined = element; node; node = node.parentNode) {
    x += node.yogaNode?.getComputedLeft() ?? 0;
    y += node.yogaNode?.getComputedTop() ?? 0;
  }
  return { x, y, width, height };
}
