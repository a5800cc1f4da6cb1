// `play --watch`: a match that goes on in each new version of its game.
import { messageOf, UsageError } from "@ballpark/platform";
import { wrapped } from "@ballpark/play";
import type { Trial } from "@ballpark/play/match";
import { Box } from "ink";
import type { ReactElement } from "react";
import { useBindings, useKeys, useShell } from "../components/hooks.ts";
import { Hints, Line, Toned, useFit } from "../components/text.tsx";
import { MatchScreen } from "../match/play-screen.tsx";
import type { Shell } from "../shell.ts";

/** Opens the trial's screen, and replaces it at each save. It rejects if the call is wrong from the start. */
export async function followTrial(shell: Shell, trial: Trial): Promise<void> {
  const showFault = (error: unknown): void => {
    shell.replace(<Fault message={messageOf(error)} />);
    shell.tell(undefined);
  };
  const { platform } = shell.context;
  const watched = new Set<string>();
  const watch = (): void => {
    for (const path of trial.paths.filter((path) => !watched.has(path))) {
      watched.add(path);
      platform.onExit(platform.modules.watchGame(path, () => then(() => load("Reloaded."))));
    }
  };
  const load = async (news?: string): Promise<void> => {
    const { recorded, cut } = await trial.load().finally(watch);
    shell.replace(<MatchScreen recorded={recorded} screens={{}} onRematch={rematch} />);
    shell.tell(cut ?? news);
  };
  const first = load().catch((error) => {
    if (error instanceof UsageError) throw error;
    showFault(error);
  });
  // One at a time, so that the last save is the one that stays.
  let loading = first;
  const then = (work: () => Promise<void>): void => {
    loading = loading.then(work).catch(showFault);
  };
  const rematch = (): void =>
    then(() => {
      trial.rematch();
      return load();
    });
  shell.onFault = showFault;
  watch();
  await first;
}

function Fault({ message }: { message: string }): ReactElement {
  const { size, back } = useShell();
  const { keys, labels } = useBindings();
  const fit = useFit();
  useKeys(({ name }) => name === keys.leave && back(), { destroys: () => true });
  const rows = wrapped(fit(message, 2000), size.width - 2).slice(0, size.height - 3);
  return (
    <Box flexDirection="column" paddingX={1} height={size.height}>
      <Line tone="bad" bold>
        The game has a fault
      </Line>
      <Box flexGrow={1}>
        <Toned>{rows.join("\n")}</Toned>
      </Box>
      <Line tone="muted">Mend it and save, and play goes on from where it was.</Line>
      <Hints hints={[[labels.leave, "leave"]]} />
    </Box>
  );
}
