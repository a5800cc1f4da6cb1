import type { Context, GameEntry } from "@ballpark/play";
import type { TournamentFlags } from "@ballpark/series";
import { tournament } from "@ballpark/series";
import { TournamentCode } from "./tournament-code.ts";
import { submissionsIn } from "./tournament-entries.ts";
import { readTerms, TournamentFolder } from "./tournament-folder.ts";

export function tournamentOnDisk(
  context: Context,
  entry: GameEntry,
  names: readonly string[],
  flags: TournamentFlags,
): Promise<void> {
  return tournament(context, entry, names, flags, {
    submissionsIn: (path) => submissionsIn(path, flags.out),
    readTerms,
    open(series, terms) {
      const code = new TournamentCode(entry, series, terms);
      if (flags.out === undefined) return { code, folder: undefined };
      const { out } = flags;
      const folder = new TournamentFolder(context.notices, out, terms, { entry, series, code });
      return {
        code,
        folder,
        async handOut(outcome, jobs) {
          const { handOut } = await import("./tournament-handout.ts");
          await handOut(context, entry, outcome, { out, jobs, code, results: folder.results });
        },
      };
    },
  });
}
