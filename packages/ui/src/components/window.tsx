import type { Rect } from "@ballpark/ascii-renderer";
import { Canvas, type Draw } from "@ballpark/ink-canvas";
import { Box } from "ink";
import type { ReactElement, ReactNode } from "react";
import { useShell } from "./hooks.ts";

/** A picture behind a screen's text. It is drawn after each render, and at each `display.draw`. */
export function WindowCanvas({ draw, room }: { draw: Draw; room?: Partial<Rect> }): ReactElement {
  const { size, time } = useShell();
  const { x = 0, width, height } = { ...size, ...room };
  return (
    <Canvas
      position="absolute"
      marginLeft={x}
      width={width}
      height={height}
      time={time}
      draw={draw}
    />
  );
}

/** The last row of the window. */
export function KeyRow({ children }: { children: ReactNode }): ReactElement {
  const { height } = useShell().size;
  return (
    <Box marginTop={height - 1} paddingX={1} gap={2} justifyContent="space-between">
      {children}
    </Box>
  );
}
