// What a link or an exported file opens. The menu needs none of it, so it is in the second chunk.
import type { Context } from "@ballpark/play";
import { accept } from "@ballpark/play/online";
import { loadReplay } from "@ballpark/play/replays";
import { showOnline, showReplay, showWatching } from "@ballpark/ui/open";
import type { Card } from "./card.ts";
import { ownHost } from "./network.ts";
import type { Purpose } from "./purpose.ts";
import type { BrowserStore } from "./store/browser-store.ts";

export { WrongCode } from "@ballpark/play/online";

export async function visit(
  purpose: Exclude<Purpose, { to: "play" } | { to: "ask" }>,
  context: Context,
  store: BrowserStore,
  card: Card,
): Promise<void> {
  if (purpose.to === "replay")
    return showReplay(
      context,
      await loadReplay(context, store.addFile(purpose.name, purpose.text)),
    );
  card.show(`Calling ${location.host}...`);
  if (purpose.to === "watch") return showWatching(context, ownHost(), purpose.code);
  const game = await accept(context, ownHost(), purpose.code, context.library.loaded, {
    tell: (news) => card.show(news),
  });
  await showOnline(context, game);
  const { name } = context.settings.current;
  if (name === context.platform.userName && !game.connection.hasRejoined)
    context.notices.tell(`You are ${name}. To change your name, pause the game.`);
}
