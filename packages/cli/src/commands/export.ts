import { FileInTheWay, type Platform, UsageError } from "@ballpark/platform";
import type { Context } from "@ballpark/play";
import type { App } from "../app.ts";

export async function exportGame(
  context: Context,
  { commands }: App,
  name: string,
  out: string,
  { force = false, json }: { readonly force?: boolean; readonly json?: boolean },
): Promise<void> {
  if (!/\.(html|mjs)$/i.test(out))
    throw new UsageError(`an export's file name ends in .html or .mjs, and '${out}' does not.`);
  const { platform, library } = context;
  const entry = await library.open(name);
  await exporting(platform, out, () => commands.exportGame(context, entry, out, force));
  if (json) platform.printer.json({ id: entry.game.id, path: platform.modules.resolve(out) });
  else platform.printer.lines([`Wrote ${out}.`]);
}

export async function exporting(
  platform: Platform,
  out: string,
  write: () => Promise<unknown>,
): Promise<void> {
  // An orderly exit removes the half-written file.
  platform.onStop(platform.exit);
  await write().catch((error) => {
    if (!(error instanceof FileInTheWay)) throw error;
    throw new Error(
      `${out} is there already, and is no export of Ballpark's. Choose another name, or replace it with --force.`,
    );
  });
}
