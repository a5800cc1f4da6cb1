import { messageOf } from "@ballpark/platform/errors.ts";
import type { ExitCause } from "@ballpark/platform/platform.ts";
import { type Context, createContext } from "@ballpark/play/context.ts";
import { accept } from "@ballpark/play/online/invitations.ts";
import { WrongCode } from "@ballpark/play/online/refusals.ts";
import { loadReplay } from "@ballpark/play/replays/load-replay.ts";
import { showMenu, showOnline, showReplay, showWatching } from "@ballpark/ui/open.tsx";
import { Card, type Choice } from "./card.ts";
import { GAMES } from "./games.ts";
import { ownHost } from "./network.ts";
import { pagePlatform } from "./platform.ts";
import { pagePurpose } from "./purpose.ts";
import { Synthesiser } from "./sound/synthesiser.ts";
import { type BrowserStore, openBrowserStore } from "./store/browser-store.ts";
import { openEmulator } from "./terminal/emulator.ts";
import { PageTty } from "./terminal/page-tty.ts";

const element = (id: string): HTMLElement => document.getElementById(id) as HTMLElement;
const reload = (): void => location.reload();

const card = new Card(element("card") as HTMLDialogElement);
const purpose = pagePurpose();

// Another link to the same host changes only the fragment, and a page that comes back has closed its store.
window.addEventListener("hashchange", reload);
window.addEventListener("pageshow", ({ persisted }) => persisted && reload());
start().catch((error) => showEnding({ error }));

async function start(): Promise<void> {
  const screen = element("screen");
  const opening = openBrowserStore();
  const tty = new PageTty(await openEmulator(screen), screen, element("buttons"));
  const [store, speaker] = [await opening, new Synthesiser()];
  const platform = pagePlatform({ tty, store, speaker, onEnd: showEnding });
  const context = createContext(platform, GAMES);
  // A browser makes no sound until it is asked to during a key press or a tap.
  for (const type of ["keydown", "pointerup"])
    window.addEventListener(type, () => context.settings.current.sound && speaker.wake(), true);
  const hideCard = (): void => card.hide();
  const menu: Choice = ["Open the menu", () => void showMenu(context).then(hideCard)];
  const retype: Choice = ["Type the code", () => card.askForCode(menu)];
  if (purpose.to === "ask") return card.askForCode(menu);
  // Not by a reload, which would lose the app if its host has gone.
  const attempt = (): Promise<void> =>
    show(context, store).then(hideCard, (error) =>
      card.show(messageOf(error), [
        ["Try again", attempt],
        ...(error instanceof WrongCode ? [retype] : []),
        menu,
      ]),
    );
  await attempt();
}

async function show(context: Context, store: BrowserStore): Promise<void> {
  if (purpose.to === "play" || purpose.to === "ask") return showMenu(context);
  if (purpose.to === "replay")
    return showReplay(
      context,
      await loadReplay(context, store.addFile(purpose.name, purpose.text)),
    );
  card.show(`Calling ${location.host}...`);
  if (purpose.to === "watch") return showWatching(context, ownHost(), purpose.code);
  const game = await accept(context, ownHost(), purpose.code, GAMES, {
    tell: (news) => card.show(news),
  });
  await showOnline(context, game);
  const { name } = context.settings.current;
  if (name === context.platform.userName && !game.connection.hasRejoined)
    context.notices.tell(`You are ${name}. To change your name, pause the game.`);
}

function showEnding(ending: ExitCause): void {
  const message = "error" in ending ? messageOf(ending.error) : "It has stopped.";
  card.show(message, [["Start again", reload]]);
}
