import "./needs.ts";
import type { ExitCause } from "@ballpark/platform";
import { messageOf } from "@ballpark/platform";
import { createContext } from "@ballpark/play";
import { showMenu } from "@ballpark/ui/open";
import { Card, type Choice } from "./card.ts";
import { GAMES } from "./games.ts";
import { pagePlatform } from "./platform.ts";
import { pagePurpose } from "./purpose.ts";
import { PageScreen } from "./screen/page-screen.ts";
import { Synthesiser } from "./sound/synthesiser.ts";
import { thisBrowser } from "./store/browser.ts";
import { openBrowserStore } from "./store/browser-store.ts";

const element = (id: string): HTMLElement => document.getElementById(id) as HTMLElement;
const reload = (): void => location.reload();

const partial = (cause: unknown): never => {
  throw new Error("Only part of Ballpark has arrived. Check the connection.", { cause });
};

const card = new Card(element("card") as HTMLDialogElement);
const purpose = pagePurpose();

// Another link to the same host changes only the fragment, and a page that comes back has closed its store.
window.addEventListener("hashchange", reload);
window.addEventListener("pageshow", ({ persisted }) => persisted && reload());
start().catch((error) => showEnding({ error }));

async function start(): Promise<void> {
  const json = purpose.to !== "ask" && document.getElementById("game")?.textContent;
  const own = json
    ? await (await import("./own-game.ts").catch(partial)).ownGame(json, purpose, card)
    : undefined;
  const opening = openBrowserStore(thisBrowser(own?.packed.id));
  const screen = new PageScreen(element("screen"), element("buttons"));
  const [store, speaker] = [await opening, new Synthesiser()];
  const platform = pagePlatform({ screen, store, speaker, own, onEnd: showEnding });
  const context = createContext(platform, own ? [await own.open(platform)] : GAMES);
  void store.failed.then(async () => {
    if (purpose.to === "replay") return;
    context.notices.tell("The browser will not open your earlier games. Ballpark keeps trying.");
    await store.loaded;
    context.notices.tell("Your earlier games are back.");
  });
  // A browser makes no sound until it is asked to during a key press or a tap.
  for (const type of ["keydown", "pointerup"])
    window.addEventListener(type, () => context.settings.current.sound && speaker.wake(), true);
  const hideCard = (): void => card.hide();
  const menu: Choice = ["Open the menu", () => void showMenu(context).then(hideCard)];
  const retype: Choice = ["Type the code", () => card.askForCode(menu)];
  // The menu has the line to itself. The rest follows at once, since its host may soon be gone.
  if (purpose.to === "play") await showMenu(context);
  if (purpose.to === "ask") card.askForCode(menu);
  const { visit, WrongCode } = await import("./visit.ts").catch(partial);
  // A host's page is for one match, and an exported file is whole as it is.
  if (purpose.to === "play" && !own) void keepOffline();
  if (purpose.to === "play" || purpose.to === "ask") return;
  // Not by a reload, which would lose the app if its host has gone. But a host's plug-in may have changed.
  const attempt = (): Promise<void> =>
    visit(purpose, context, store, card).then(hideCard, (error) =>
      card.show(messageOf(error), [
        ["Try again", own ? reload : attempt],
        ...(error instanceof WrongCode ? [retype] : []),
        menu,
      ]),
    );
  await attempt();
}

async function keepOffline(): Promise<void> {
  try {
    await navigator.serviceWorker.register("offline.js");
  } catch {
    // Over plain HTTP, or where storage is refused, the page needs its server.
  }
}

function showEnding(ending: ExitCause): void {
  const message = "error" in ending ? messageOf(ending.error) : "It has stopped.";
  card.show(message, [["Start again", reload]]);
}
