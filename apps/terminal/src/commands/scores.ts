import { printJson, printLines, warn } from "../cli/output.ts";
import { recordLines } from "../storage/record-lines.ts";
import { loadRecords } from "../storage/records.ts";
import { loadSettings } from "../storage/settings-file.ts";

export async function scores({ json }: { readonly json?: boolean }): Promise<void> {
  // For the choice of ASCII only.
  loadSettings({});
  const records = await loadRecords();
  for (const problem of records.problems) warn(`ballpark: ${problem} It is left as it is.`);
  if (json) {
    printJson({ highScores: records.highScores, results: records.results });
    return;
  }
  const lines = recordLines(records).flatMap(({ text, replay }) => [text, `    ${replay}`]);
  printLines(lines.length > 0 ? lines : ["No records yet. Finish a game to set one."]);
}
