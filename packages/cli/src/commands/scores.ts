import type { Context } from "@ballpark/play";
import { leftAsItIs, loadRecords, recordLines, whyNoRecords } from "@ballpark/play/replays";

export async function scores(
  context: Context,
  { json }: { readonly json?: boolean },
): Promise<void> {
  const { printer } = context.platform;
  const records = await loadRecords(context);
  for (const problem of records.problems) printer.warn(`ballpark: ${leftAsItIs(problem)}`);
  if (json) {
    printer.json({ highScores: records.highScores, results: records.results });
    return;
  }
  const lines = recordLines(context.library, records).flatMap(({ text, replay }) => [
    text,
    `    ${replay}`,
  ]);
  printer.lines(lines.length > 0 ? lines : [`No records yet. ${whyNoRecords(context)}`]);
}
