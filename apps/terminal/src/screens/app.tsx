import { Box } from "ink";
import type { ReactElement } from "react";
import type { Shell } from "../shell/shell.ts";
import { isTooSmall, ShellContext, SMALLEST, useChanges, useKeys, useShell } from "../ui/hooks.ts";
import { Toned, useColor, useFit } from "../ui/text.tsx";

export function App({ shell }: { shell: Shell }): ReactElement {
  const { width, height } = useChanges(shell).terminal.size;
  const screen = shell.screens.at(-1);
  const tooSmall = isTooSmall({ width, height });
  return (
    <ShellContext value={shell}>
      {/* Hidden, not removed, so that a game outlives a moment in a small window. */}
      <Box
        key={screen?.id}
        display={tooSmall ? "none" : "flex"}
        flexDirection="column"
        width={width}
        height={height}
      >
        {screen?.element}
      </Box>
      {shell.notice && !tooSmall && <Notice message={shell.notice} />}
      {tooSmall && <TooSmall key={`${width} ${height}`} />}
    </ShellContext>
  );
}

function Notice({ message }: { message: string }): ReactElement {
  const { width, height } = useShell().terminal.size;
  const fit = useFit();
  return (
    <Box
      position="absolute"
      width={width}
      height={height}
      flexDirection="column"
      justifyContent="flex-end"
    >
      <Box paddingX={1} backgroundColor={useColor("accent")}>
        <Toned tone="background">{fit(message, 4 * (width - 10))}</Toned>
      </Box>
    </Box>
  );
}

function TooSmall(): ReactElement {
  const shell = useShell();
  const { width, height } = shell.terminal.size;
  useKeys(({ name }) => name === "q" && shell.back());
  return (
    <Toned>
      Ballpark needs {SMALLEST.width} x {SMALLEST.height}. This window is {width} x {height}: make
      it bigger, or press q to leave.
    </Toned>
  );
}
