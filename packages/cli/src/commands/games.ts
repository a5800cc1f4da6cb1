import { textWidth } from "@ballpark/ascii-renderer";
import { messageOf } from "@ballpark/platform";
import type { Context } from "@ballpark/play";
import { ProgressMeter, plural } from "@ballpark/play";

interface GamesFlags {
  readonly json?: boolean;
}

/** Each added game is loaded, so that the list can say which are broken. */
export async function list({ library, platform }: Context, { json }: GamesFlags): Promise<void> {
  const games = [];
  for (const { id, title, about, path = null } of library.listed) {
    const problem = await library.find(id).then(() => null, messageOf);
    games.push({ id, title, about, path, problem });
  }
  if (json) return platform.printer.json(games);
  const idWidth = Math.max(...games.map(({ id }) => id.length));
  const titleWidth = Math.max(...games.map(({ title }) => textWidth(title)));
  platform.printer.lines(
    games.flatMap(({ id, title, path, problem }) => [
      `${id.padEnd(idWidth)}  ${title}${" ".repeat(titleWidth - textWidth(title))}  ${path ?? "built in"}`,
      ...(problem ? [`    Broken: ${problem}`] : []),
    ]),
  );
}

export async function add(
  { library, platform }: Context,
  path: string,
  { json }: GamesFlags,
): Promise<void> {
  const game = await library.add(path);
  if (json) platform.printer.json(game);
  else
    platform.printer.lines([
      `Added ${game.title}. It is in the menu, or: ballpark play ${game.id}`,
    ]);
}

export function remove({ library, platform }: Context, id: string, { json }: GamesFlags): void {
  const game = library.remove(id);
  if (json) platform.printer.json(game);
  else platform.printer.lines([`Removed ${game.title}. Its replays are kept.`]);
}

const HIDES_IN_PICTURE = [
  "It has no view, but draws each seat its own picture, so it is taken to have secrets: it has no search bot and no spectators.",
  "To keep them, add game.view(state, seat), which returns all that a seat may know. If it has none, add secrets: false beside draw.",
];

export async function check(
  { library, platform }: Context,
  name: string,
  { json }: GamesFlags,
): Promise<void> {
  const entry = await library.open(name);
  const { checkPlugin } = await import("@ballpark/plugin/testing");
  const { withQuickSearch } = await import("@ballpark/play/match");
  let meter: ProgressMeter | undefined;
  const onProgress = (done: number, total: number): void => {
    meter ??= new ProgressMeter(platform, total, "matches");
    if (platform.printer.isStatusRewritten) meter.show(done);
  };
  const report = await checkPlugin(
    withQuickSearch(entry),
    entry.path ?? name,
    undefined,
    onProgress,
  );
  meter?.clear();
  if (json) return platform.printer.json({ id: entry.game.id, ...report });
  const { matches, steps, finished, frames, onlineMatches } = report;
  platform.printer.lines([
    `OK: ${entry.title} keeps the contract.`,
    ...(entry.hidesInPicture ? HIDES_IN_PICTURE : []),
    `${matches} random matches, ${plural(steps, "step")} and ${plural(frames, "frame")}; ${finished} reached an end.`,
    onlineMatches > 0
      ? `${onlineMatches} matches over a line with a round trip of 300 ms were the same on both sides.`
      : `It is played ${entry.game.realTime && entry.game.view ? "on one machine" : "alone"}, so it was not tried over a line.`,
  ]);
}
