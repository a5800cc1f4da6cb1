import type { GameEntry, Values } from "@ballpark/play";
import { SETUPS, stillOffered } from "@ballpark/play";
import { seatOption, setupOf } from "@ballpark/play/match";
import { configForTwo, countPlayers } from "@ballpark/plugin/host";
import { type ReactElement, useState } from "react";
import { useShell } from "../components/hooks.ts";
import { Menu } from "../components/menu.tsx";
import { playScreenFor } from "../match/play-screen.tsx";
import { useOptionRows } from "./option-rows.ts";

interface SetupProps {
  readonly entry: GameEntry;
  readonly seed: string | undefined;
}

/** Who plays, and with which options. It opens as it was last played. */
export function SetupScreen({ entry, seed }: SetupProps): ReactElement {
  const shell = useShell();
  const { progress } = shell.context;
  const { id } = entry.game;
  const all = { p1: seatOption(entry, "p1"), p2: seatOption(entry, "p2"), ...entry.options };
  const [last] = useState(() => stillOffered(all, progress.read(SETUPS)[id]));
  const { p2: _, ...alone } = all;
  const { rows, values } = useOptionRows(
    (chosen) => (hasSecondSeat(entry, chosen) ? all : alone),
    { seed },
    last,
  );
  const play = (): void =>
    shell.showWhenReady("replace", async () => {
      const setup = await setupOf(shell.context, entry, values);
      const chosen = stillOffered(all, values);
      if (JSON.stringify(chosen) !== JSON.stringify(last))
        progress.update(SETUPS, (setups) => ({ ...setups, [id]: chosen }));
      return playScreenFor(entry, setup);
    });
  return <Menu title={entry.title} rows={[{ label: "Play", choose: play }, ...rows]} />;
}

function hasSecondSeat(entry: GameEntry, values: Values): boolean {
  try {
    return countPlayers(entry, configForTwo(entry, values)) === 2;
  } catch {
    // Play says what is wrong with these options.
    return true;
  }
}
