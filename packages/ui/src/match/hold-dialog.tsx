import { keySetOf } from "@ballpark/play";
import type { Hold, RecordedMatch } from "@ballpark/play/match";
import type { ReactElement } from "react";
import type { Answer } from "../components/dialog.tsx";
import { Overlay, PauseDialog } from "../components/dialog.tsx";
import { useKeys, useShell } from "../components/hooks.ts";
import { KeysMenu } from "../components/keys-menu.tsx";
import type { GameKeys } from "./game-keys.ts";
import { HelpDialog } from "./help.tsx";

interface HoldProps {
  readonly recorded: RecordedMatch;
  readonly keys: GameKeys;
  readonly hold: Hold | undefined;
  readonly onHold: (hold: Hold) => void;
  readonly onResume: () => void;
  /** The question before leaving. */
  readonly leave: ReactElement;
}

/** What is in front while a game stands still. */
export function HoldDialog(props: HoldProps): ReactElement | null {
  const { recorded, keys, hold, onHold, onResume } = props;
  const { entry, match, people, names, connection } = recorded;
  const { isTouched } = useShell();
  if (hold === undefined) return null;
  if (hold === "leave") return props.leave;
  if (hold === "reload") return <AnyKey onPress={onResume} />;
  if (hold === "help")
    return (
      <HelpDialog
        entry={entry}
        match={match}
        people={people}
        names={names}
        keys={keys}
        isOnline={connection !== undefined}
        onClose={onResume}
      />
    );
  if (hold === "keys")
    return (
      <Overlay>
        <KeysMenu sets={[keySetOf(entry)]} onBack={() => onHold("pause")} />
      </Overlay>
    );
  const rebind: Answer = [["k"], "keys", () => onHold("keys")];
  return (
    <PauseDialog
      onResume={onResume}
      onHelp={() => onHold("help")}
      onLeave={() => onHold("leave")}
      alsoResumes={keys.named.pause}
      others={keys.inputs.length > 0 && !isTouched ? [rebind] : []}
    />
  );
}

/** It shows nothing, so that an author sees the whole picture. */
function AnyKey({ onPress }: { onPress: () => void }): null {
  useKeys(onPress, { ignoresHeldKeys: true });
  return null;
}
