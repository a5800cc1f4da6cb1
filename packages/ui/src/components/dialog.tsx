import { Box, type BoxProps } from "ink";
import { createContext, type ReactElement, type ReactNode, useContext, useState } from "react";
import type { Input } from "../input/input-router.ts";
import { UnwrittenKeys } from "./buttons.tsx";
import { useKeys, useShell } from "./hooks.ts";
import { Layer, useTargets } from "./target.tsx";
import { type Hint, Hints, Line, SettingContext, useColor } from "./text.tsx";

interface PanelProps {
  readonly title: string;
  readonly children?: ReactNode;
}

/** The whole window, over whatever is there. */
export function Overlay(props: BoxProps & { children: ReactNode }): ReactElement {
  const { width, height } = useShell().size;
  return (
    <Box position="absolute" width={width} height={height} flexDirection="column" {...props} />
  );
}

/** A box in the middle of the window, over whatever is there. Eight rows fit the smallest window. */
export function Frame({ children }: { children: ReactNode }): ReactElement {
  const { look } = useShell();
  return (
    <Overlay flexDirection="row" alignItems="center" justifyContent="center">
      <Box
        flexDirection="column"
        paddingX={1}
        borderStyle={look.ascii ? "classic" : "round"}
        borderColor={useColor("accent")}
        backgroundColor={useColor("background")}
      >
        <Layer>
          <SettingContext value="dialog">{children}</SettingContext>
        </Layer>
      </Box>
    </Overlay>
  );
}

export function Panel({ title, children }: PanelProps): ReactElement {
  return (
    <Frame>
      <Line tone="accent" bold>
        {title}
      </Line>
      {children}
    </Frame>
  );
}

export function AnyKeyDialog({
  title,
  children,
  onClose,
}: PanelProps & { onClose: () => void }): ReactElement {
  const { isTouched } = useShell();
  useKeys(onClose, { ignoresHeldKeys: true });
  return (
    <Panel title={title}>
      <SettingContext value="legend">{children}</SettingContext>
      <Line tone="accent">{isTouched ? "Tap to go on" : "Press any key"}</Line>
      <Layer>
        <Anywhere press={onClose} />
      </Layer>
    </Panel>
  );
}

function Anywhere({ press }: { press: () => void }): ReactElement {
  const { size } = useShell();
  useTargets(() => [{ label: "go on", press, x: 0, y: 0, ...size }]);
  return <UnwrittenKeys hints={[["Esc", "back"]]} />;
}

/** One answer to a question: the keys that give it (the first is shown), its label, and its effect. */
export type Answer = readonly [keys: readonly string[], label: string, choose: () => void];

function hintsFor(answers: readonly Answer[]): Hint[] {
  return answers.map(([keys, label]) => [keys[0] === "enter" ? "Enter" : (keys[0] ?? ""), label]);
}

interface QuestionProps {
  readonly title: string;
  readonly answers: readonly Answer[];
  /** Keys whose answers destroy nothing, beside Escape. Any other answer is guarded against a slip. */
  readonly safeKeys?: readonly string[];
  readonly children?: ReactNode;
}

export function Question({ title, children, answers, safeKeys = [] }: QuestionProps): ReactElement {
  const answerTo = (input: Input): Answer | undefined =>
    answers.find(([keys]) => input.type === "key" && keys.includes(input.name));
  // After a key that answers nothing, the next may be more of the same text.
  const [hasStrayed, setStrayed] = useState(false);
  const isSafe = (key: string): boolean =>
    key === "escape" || (!hasStrayed && safeKeys.includes(key));
  useKeys((key) => (answerTo(key)?.[2] ?? (() => setStrayed(true)))(), {
    ignoresHeldKeys: true,
    destroys: (input) => answerTo(input)?.[0].some(isSafe) === false,
  });
  return (
    <Panel title={title}>
      {children}
      <Hints hints={hintsFor(answers)} />
    </Panel>
  );
}

/** A network match provides the dialogue that changes the player's name, and every pause offers it. */
export const NameDialogContext = createContext<((onClose: () => void) => ReactElement) | undefined>(
  undefined,
);

export function PauseDialog(props: {
  onResume: () => void;
  onLeave: () => void;
  onHelp: () => void;
  /** The key that pauses, in a game that has the usual one for an input. */
  alsoResumes?: string;
  others?: readonly Answer[];
}): ReactElement {
  const { keys } = useShell().settings;
  const nameDialog = useContext(NameDialogContext);
  const [isNaming, setNaming] = useState(false);
  if (nameDialog && isNaming) return nameDialog(() => setNaming(false));
  const answers: Answer[] = [
    [[keys.pause, "space", "enter", "escape", props.alsoResumes ?? ""], "go on", props.onResume],
    [[keys.help], "help", props.onHelp],
    [[keys.leave], "leave", props.onLeave],
    ...(props.others ?? []),
  ];
  // The player may have given the letter to something else.
  const nameKey = ["n", "m", "b", "v", "c"].find((key) =>
    answers.every(([taken]) => !taken.includes(key)),
  );
  if (nameDialog && nameKey) answers.push([[nameKey], "name", () => setNaming(true)]);
  return <Question title="Paused" answers={answers} safeKeys={answers.flatMap(([keys]) => keys)} />;
}

const ON_LEAVING = {
  kept: "It is kept: Resume goes on with it.",
  needsBot: "It is kept: name your bot to ballpark resume.",
  empty: "Nothing has been played, so nothing is kept.",
  full: "It is too long: only its start is kept.",
  lost: "It could not be saved, and may be lost.",
  trial: "A game under --watch is not kept.",
  resigned: "Leaving gives the match up.",
} as const;

export function LeaveDialog({
  onStay,
  outcome,
  others = [],
}: {
  onStay: () => void;
  outcome: keyof typeof ON_LEAVING;
  others?: readonly Answer[];
}): ReactElement {
  const { back } = useShell();
  return (
    <Question
      title="Leave this game?"
      answers={[[["y"], "leave", back], [["n", "escape"], "go on", onStay], ...others]}
      safeKeys={["kept", "needsBot", "empty"].includes(outcome) ? ["y"] : []}
    >
      <Line tone="muted">{ON_LEAVING[outcome]}</Line>
    </Question>
  );
}
