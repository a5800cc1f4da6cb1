import type { Audience } from "@ballpark/play/online";
import { Box } from "ink";
import type { ReactElement } from "react";
import { Overlay } from "../components/dialog.tsx";
import { useChanges, useShell } from "../components/hooks.ts";
import { Toned, useColor } from "../components/text.tsx";

/** In fewer rows, a second line would cover the dialogue. */
const ROWS_FOR_LINK = 14;

/** How many are watching a host, and how another can, at the foot of the window. */
export function WatchRow({ audience }: { audience: Audience }): ReactElement | null {
  const { count, wayIn } = useChanges(audience);
  const { height } = useShell().size;
  if (!wayIn) return null;
  return (
    <Overlay justifyContent="flex-end">
      <Box flexDirection="column" alignItems="center" backgroundColor={useColor("background")}>
        <Toned tone="muted">
          {count === 0 ? "To watch" : `${count} watching`}: <Toned>{wayIn.line}</Toned>
        </Toned>
        {wayIn.link && height >= ROWS_FOR_LINK && (
          <Toned tone="muted">
            or open <Toned>{wayIn.link}</Toned>
          </Toned>
        )}
      </Box>
    </Overlay>
  );
}
