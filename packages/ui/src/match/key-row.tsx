import { Box } from "ink";
import type { ReactElement, ReactNode } from "react";
import { useShell } from "../components/hooks.ts";

/** The last row of the window. */
export function KeyRow({ children }: { children: ReactNode }): ReactElement {
  const { height } = useShell().size;
  return (
    <Box marginTop={height - 1} paddingX={1} gap={2} justifyContent="space-between">
      {children}
    </Box>
  );
}
