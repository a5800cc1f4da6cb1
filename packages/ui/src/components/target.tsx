import type { Rect } from "@ballpark/ascii-renderer";
import { Box, type BoxProps, type DOMElement } from "ink";
import {
  createContext,
  type ReactElement,
  type ReactNode,
  useContext,
  useLayoutEffect,
  useRef,
  useState,
} from "react";
import type { Pressable, TargetSpec } from "../input/targets.ts";
import { useShell } from "./hooks.ts";

const LayerContext = createContext(-1);

/** While it has targets or buttons, none that lie under it can be pressed. */
export function Layer({ children }: { children: ReactNode }): ReactElement {
  const { router } = useShell();
  const [layer] = useState(() => router.nextPlace());
  return <LayerContext value={layer}>{children}</LayerContext>;
}

/** Makes parts of a picture pressable. Their places are cells of the window. */
export function useTargets(place: () => readonly Pressable[]): void {
  const { router, display } = useShell();
  const layer = useContext(LayerContext);
  useLayoutEffect(() => {
    display.drawSoon();
    return router.targets.offer({ layer, place });
  });
}

/** A box that can be pressed. It is at least as large as a finger needs, with its children in the middle rows. */
export function Target({
  label,
  press,
  slides,
  ...box
}: Omit<TargetSpec, "types" | "hover"> & BoxProps & { children?: ReactNode }): ReactElement {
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

export function placeOf(element: DOMElement): Rect {
  const { width = 0, height = 0 } = element.yogaNode?.getComputedLayout() ?? {};
  let [x, y] = [0, 0];
  for (let node: DOMElement | undefined = element; node; node = node.parentNode) {
    x += node.yogaNode?.getComputedLeft() ?? 0;
    y += node.yogaNode?.getComputedTop() ?? 0;
  }
  return { x, y, width, height };
}
