import { wrapped } from "@ballpark/play";
import { Box } from "ink";
import { Component, type ReactElement, type ReactNode } from "react";
import { Overlay } from "../components/dialog.tsx";
import { ShellContext, useBindings, useChanges, useKeys, useShell } from "../components/hooks.ts";
import { Toned, useColor, useFit } from "../components/text.tsx";
import type { Shell } from "../shell.ts";
import { isTooSmall, NARROWEST, SMALLEST } from "../window.ts";

export function App({ shell }: { shell: Shell }): ReactElement {
  const { width, height } = useChanges(shell).windowSize;
  const screen = shell.screens.at(-1);
  const tooSmall = isTooSmall({ width, height });
  return (
    <ShellContext value={shell}>
      <CommonKeys />
      {/* Hidden, not removed, so that a game outlives a moment in a small window. */}
      <Box
        key={screen?.id}
        display={tooSmall ? "none" : "flex"}
        flexDirection="column"
        width={width}
        height={height}
      >
        <Boundary onError={shell.fail}>{screen?.element}</Boundary>
      </Box>
      {shell.notice && !tooSmall && <Notice message={shell.notice} />}
      {tooSmall && <TooSmall key={`${width} ${height}`} />}
    </ShellContext>
  );
}

/** Hands on what a screen throws while it renders, and shows nothing in its place. */
class Boundary extends Component<{ onError: (error: unknown) => void; children: ReactNode }> {
  override state = { hasFailed: false };

  static getDerivedStateFromError(): Boundary["state"] {
    return { hasFailed: true };
  }

  override componentDidCatch(error: unknown): void {
    this.props.onError(error);
  }

  override render(): ReactNode {
    return this.state.hasFailed ? null : this.props.children;
  }
}

/** Help, pause and leave are in force on every screen. */
function CommonKeys(): null {
  useBindings();
  return null;
}

function Notice({ message }: { message: string }): ReactElement {
  const { width } = useShell().size;
  const fit = useFit();
  return (
    <Overlay justifyContent="flex-end">
      <Box paddingX={1} backgroundColor={useColor("accent")}>
        <Toned tone="background">
          {wrapped(fit(message, 6 * (Math.max(width, SMALLEST.width) - 10)), width - 2).join("\n")}
        </Toned>
      </Box>
    </Overlay>
  );
}

function TooSmall(): ReactElement {
  const shell = useShell();
  const { width, height } = shell.windowSize;
  useKeys(({ name }) => name === "q" && shell.back(), {
    destroys: (input) => input.type === "key" && input.name === "q",
  });
  return (
    <Toned>
      Ballpark needs {SMALLEST.width} x {SMALLEST.height}, or {NARROWEST.width} x {NARROWEST.height}
      . This window is {width} x {height}: make it bigger, or press q to leave.
    </Toned>
  );
}
