// What lies under a game's picture: its keys, its inputs or its time bar.
import type { Draw } from "@ballpark/ink-canvas";
import { isNarrow } from "@ballpark/play";
import type { Size } from "@ballpark/plugin";
import { Box, type BoxProps } from "ink";
import type { ReactElement, ReactNode } from "react";
import { Overlay } from "../components/dialog.tsx";
import { useShell } from "../components/hooks.ts";
import { WindowCanvas } from "../components/window.tsx";

/** A picture leaves its last row free. For a foot of more rows, it ends that much higher. */
export function pictureSize({ width, height }: Size, footRows: number): Size {
  return { width, height: height - footRows + 1 };
}

export function Picture({ draw, footRows }: { draw: Draw; footRows: number }): ReactElement {
  return <WindowCanvas draw={draw} room={pictureSize(useShell().size, footRows)} />;
}

/** Two things in the last row, or in a narrow window one above the other. */
export function Foot(props: BoxProps & { children: ReactNode }): ReactElement {
  const flexDirection = isNarrow(useShell().size) ? "column" : "row";
  return (
    <Overlay justifyContent="flex-end">
      <Box
        flexDirection={flexDirection}
        paddingX={1}
        columnGap={2}
        justifyContent="space-between"
        {...props}
      />
    </Overlay>
  );
}
