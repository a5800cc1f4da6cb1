import { Canvas, type Draw } from "@ballpark/ink-canvas";
import type { ReactElement } from "react";
import { useShell } from "./hooks.ts";

/** A picture behind a screen's text. It is drawn after each render, and at each `display.draw`. */
export function WindowCanvas({ draw }: { draw: Draw }): ReactElement {
  const { size, time } = useShell();
  return (
    <Canvas position="absolute" width={size.width} height={size.height} time={time} draw={draw} />
  );
}
