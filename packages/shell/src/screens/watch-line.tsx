import type { Audience } from "@ballpark/play/online/audience.ts";
import { Box } from "ink";
import type { ReactElement } from "react";
import { Overlay } from "../ui/dialog.tsx";
import { useChanges } from "../ui/hooks.ts";
import { Toned, useColor } from "../ui/text.tsx";

/** How many are watching a host, and what another would type. */
export function WatchLine({ audience }: { audience: Audience }): ReactElement {
  const { count, watchArguments } = useChanges(audience);
  return (
    <Toned tone="muted">
      {count === 0 ? "To watch" : `${count} watching`}: <Toned>ballpark {watchArguments}</Toned>
    </Toned>
  );
}

/** The same at the foot of the window, over whatever is there. */
export function WatchRow({ audience }: { audience: Audience }): ReactElement {
  return (
    <Overlay justifyContent="flex-end">
      <Box justifyContent="center" backgroundColor={useColor("background")}>
        <WatchLine audience={audience} />
      </Box>
    </Overlay>
  );
}
