import type { GameEntry } from "@ballpark/play/games/entry.ts";
import type { Values } from "@ballpark/play/games/options.ts";
import { valuesOf } from "@ballpark/play/games/options.ts";
import { seatOption } from "@ballpark/play/match/seat-option.ts";
import { setupOf } from "@ballpark/play/match/setup.ts";
import { countPlayers } from "@ballpark/plugin";
import type { ReactElement } from "react";
import { playScreenFor } from "../match/play-screen.tsx";
import { useShell } from "../ui/hooks.ts";
import { Menu } from "../ui/menu.tsx";
import { useOptionRows } from "./option-rows.ts";

interface SetupProps {
  readonly entry: GameEntry;
  readonly seed: string | undefined;
}

/** Who plays, and with which options. */
export function SetupScreen({ entry, seed }: SetupProps): ReactElement {
  const shell = useShell();
  const { rows, values } = useOptionRows(
    (chosen) => ({
      p1: seatOption(entry, "p1"),
      ...(hasSecondSeat(entry, chosen) && { p2: seatOption(entry, "p2") }),
      ...entry.options,
    }),
    { seed },
  );
  const play = (): void =>
    shell.showWhenReady("replace", async () =>
      playScreenFor(entry, await setupOf(shell.context, entry, values)),
    );
  return <Menu title={entry.title} rows={[{ label: "Play", choose: play }, ...rows]} />;
}

function hasSecondSeat(entry: GameEntry, values: Values): boolean {
  try {
    return entry.seats !== undefined || countPlayers(entry, valuesOf(entry.options, values)) === 2;
  } catch {
    // Play says what is wrong with these options.
    return true;
  }
}
