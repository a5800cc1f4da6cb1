import { type CellBuffer, textWidth } from "@ballpark/ascii-renderer";
import type { Address } from "@ballpark/platform";
import type { Context } from "@ballpark/play";
import { isNarrow, wrapped } from "@ballpark/play";
import { Broadcast, startWatching, type Watching, watchFailure } from "@ballpark/play/online";
import { Box } from "ink";
import { type ReactElement, useState } from "react";
import { Panel, Question } from "../components/dialog.tsx";
import { useChanges, useKeys, useOnClose, useShell } from "../components/hooks.ts";
import { Hints, Line, Toned, useColor, useFit } from "../components/text.tsx";
import { Foot, Picture } from "../match/foot.tsx";

export async function watchScreenFor(
  context: Context,
  address: Address,
  code: string,
): Promise<ReactElement> {
  return <WatchScreen watching={await startWatching(context, address, code)} />;
}

export function WatchScreen({ watching }: { watching: Watching }): ReactElement {
  const shell = useShell();
  const fit = useFit();
  const { size } = shell;
  const { leave } = shell.settings.keys;
  const [broadcast] = useState(
    () => new Broadcast(watching, shell.time, shell.display.draw, shell.makeRoom),
  );
  const { news, verdict, spectator, entry } = useChanges(broadcast);
  useOnClose(() => broadcast.close());
  useKeys(({ name }) => (name === leave || name === "escape") && shell.back());

  const count = spectator.status === "connected" ? `${spectator.spectators} watching` : "";
  const room = size.width - 2 - (isNarrow(size) ? 0 : count.length + textWidth(leave) + 10);
  const draw = (cells: CellBuffer): void => broadcast.draw(cells, shell.look);
  return (
    <>
      <Picture draw={draw} footRows={isNarrow(size) ? 2 : 1} />
      <Foot backgroundColor={useColor("background")}>
        <Line bold>{fit(verdict ?? `Watching ${entry.title}`, room)}</Line>
        <Box gap={2} justifyContent="space-between">
          <Line tone="muted">{count}</Line>
          <Hints hints={[[leave, "leave"]]} />
        </Box>
      </Foot>
      {spectator.status === "closed" ? (
        <Closing broadcast={broadcast} />
      ) : (
        news && <Panel title={news} />
      )}
    </>
  );
}

function Closing({
  broadcast: { spectator, news, verdict },
}: {
  broadcast: Broadcast;
}): ReactElement {
  const shell = useShell();
  const width = Math.min(54, shell.size.width - 4);
  const failure = watchFailure(spectator);
  const close = (): void =>
    failure && shell.screens.length === 1 ? shell.fail(failure) : shell.back();
  return (
    <Question
      title="No more to watch"
      answers={[[["enter", shell.settings.keys.leave, "escape"], "leave", close]]}
    >
      <Toned>{wrapped([verdict, news].filter(Boolean).join(" "), width).join("\n")}</Toned>
    </Question>
  );
}
