// What stops a game that has only `draw`: help, the pause, and its keys.

import { textWidth } from "@ballpark/ascii-renderer";
import type { GameEntry } from "@ballpark/play/games/entry.ts";
import { keyLabel } from "@ballpark/play/look/look.ts";
import type { Hold } from "@ballpark/play/match/tick-driver.ts";
import { keySetOf } from "@ballpark/play/settings/keys.ts";
import { rowsOf, wrapped } from "@ballpark/play/wrap.ts";
import type { ReactElement } from "react";
import { AnyKeyDialog, Overlay, PauseDialog } from "../components/dialog.tsx";
import { useShell } from "../components/hooks.ts";
import { KeysMenu } from "../components/keys-menu.tsx";
import type { Hint } from "../components/text.tsx";
import { Hints, Line, useFit } from "../components/text.tsx";
import type { GameKeys } from "./game-keys.ts";

const HELP_WIDTH = 76;
/** The border, the title and "Press any key". */
const DIALOG_ROWS = 4;

interface HoldProps {
  readonly entry: GameEntry;
  readonly keys: GameKeys;
  /** Each person's keys. */
  readonly controls: readonly (readonly Hint[])[];
  readonly hold: Hold | undefined;
  readonly onHold: (hold: Hold) => void;
  readonly onResume: () => void;
  /** The question before leaving. */
  readonly children: ReactElement;
}

export function HoldDialog(props: HoldProps): ReactElement | null {
  const { entry, keys, hold, onHold, onResume } = props;
  if (hold === undefined) return null;
  if (hold === "help") return <PluginHelp {...props} />;
  if (hold === "leave") return props.children;
  if (hold === "keys")
    return (
      <Overlay>
        <KeysMenu sets={[keySetOf(entry)]} onBack={() => onHold("pause")} />
      </Overlay>
    );
  return (
    <PauseDialog
      onResume={onResume}
      onHelp={() => onHold("help")}
      onLeave={() => onHold("leave")}
      alsoResumes={keys.common.pause}
      others={keys.inputs.length > 0 ? [[["k"], "keys", () => onHold("keys")]] : []}
    />
  );
}

function PluginHelp({ entry, keys, controls, onResume }: HoldProps): ReactElement {
  const { size, look } = useShell();
  const fit = useFit();
  const width = Math.min(HELP_WIDTH, size.width - 4);
  const rows = size.height - DIALOG_ROWS;
  const common: Hint[] = [[keyLabel(keys.common.pause, look), "pause"], ...keys.lastHints];
  const keyRows = [
    ...controls.flatMap((hints) => hintRows(hints, width)).slice(0, rows - 1),
    common,
  ];
  const words = (entry.help ?? [entry.about].filter(Boolean)).flatMap((line) =>
    wrapped(line, width),
  );
  return (
    <AnyKeyDialog title={fit(entry.title, width)} onClose={onResume}>
      {words.slice(0, rows - keyRows.length).map((line, index) => (
        <Line key={index}>{fit(line, width)}</Line>
      ))}
      {keyRows.map((hints, index) => (
        <Hints key={index} hints={hints} />
      ))}
    </AnyKeyDialog>
  );
}

function hintRows(hints: readonly Hint[], width: number): Hint[][] {
  return rowsOf(hints, (hint) => textWidth(hint.join(" ")), 2, width);
}
