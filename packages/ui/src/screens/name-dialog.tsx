import type { OnlineGame } from "@ballpark/play/online";
import { type ReactElement, useState } from "react";
import { Overlay, Question } from "../components/dialog.tsx";
import { useShell } from "../components/hooks.ts";
import { Menu, type Row } from "../components/menu.tsx";
import { Line } from "../components/text.tsx";

interface NameProps {
  readonly game: OnlineGame;
  readonly onClose: () => void;
}

/** Changes the player's name in the middle of a network match, and in the settings. */
export function NameDialog({ game, onClose }: NameProps): ReactElement {
  const shell = useShell();
  const { page, userName } = shell.context.platform;
  // A page's default is nobody's name, so what is typed does not go after it.
  const isStandIn = page && shell.settings.name === userName;
  const [name, setName] = useState(isStandIn ? "" : shell.settings.name);
  const [isOnlySaved, setOnlySaved] = useState(false);
  if (isOnlySaved)
    return (
      <Question title="Your name is saved" answers={[[["enter", "escape"], "back", onClose]]}>
        <Line tone="muted">This match is ending, and keeps the old one.</Line>
      </Question>
    );

  const save = (): void => {
    shell.changeSettings({ name });
    if (game.connection.rename(shell.settings.name)) onClose();
    else setOnlySaved(true);
  };
  const about = "For this match, its replay and later games";
  const rows: Row[] = [
    { label: "Name", value: name, about, edit: setName },
    { label: "Save", choose: save },
  ];
  return (
    <Overlay>
      <Menu title="Your name" rows={rows} onBack={onClose} />
    </Overlay>
  );
}
