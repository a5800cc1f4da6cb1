// The plug-in that a page is for. It is in the page, or else the host gives it for a code.
import type { PackedGame, Platform, Processes } from "@ballpark/platform";
import { messageOf, Notices } from "@ballpark/platform";
import { type GameEntry, Library } from "@ballpark/play";
import { type LinkPurpose, WrongCode } from "@ballpark/play/online";
import type { Card, Choice } from "./card.ts";
import { needsTerminal, urlOfScript } from "./modules.ts";
import type { Purpose } from "./purpose.ts";

export interface OwnGame {
  readonly packed: PackedGame;
  readonly processes: Processes;
  open(platform: Platform): Promise<GameEntry>;
}

export async function ownGame(json: string, purpose: Purpose, card: Card): Promise<OwnGame> {
  const packed: PackedGame =
    "code" in purpose && json === "null" ? await askHost(purpose, card) : JSON.parse(json);
  return {
    packed,
    processes: botWorkers(packed),
    async open(platform) {
      const library = new Library(platform, new Notices(platform.printer), []);
      const entry = await library.load(packed.name);
      document.title = entry.title;
      return entry;
    },
  };
}

interface Pass {
  readonly to: LinkPurpose;
  readonly code: string;
}

function askHost(pass: Pass, card: Card): Promise<PackedGame> {
  return new Promise((resolve) => {
    const retype: Choice = ["Type the code", () => card.askForCode()];
    const attempt = (): void => {
      card.show(`Calling ${location.host}...`);
      fetchGame(pass).then(resolve, (error) =>
        card.show(messageOf(error), [
          ["Try again", attempt],
          ...(error instanceof WrongCode ? [retype] : []),
        ]),
      );
    };
    attempt();
  });
}

/** The code goes in a body, which no server or tunnel logs and no cache keeps. */
async function fetchGame({ to, code }: Pass): Promise<PackedGame> {
  const body = new URLSearchParams({ to, code });
  // Under the page's own policy, some browsers would not name their origin.
  const asking = fetch("game", { method: "POST", body, referrerPolicy: "strict-origin" });
  const response = await asking.catch(() => undefined);
  if (response?.ok) return response.json();
  const cannot = `Cannot ${to} ${location.host}.`;
  if (response?.status === 422)
    throw new WrongCode(`${cannot} That is not the host's code. Ask the host for it again.`);
  if (response?.status === 429)
    throw new Error(`${cannot} There were too many wrong codes. Try again in a minute.`);
  throw new Error(
    `${cannot} Ask whether the host is still waiting. If so, they may have to host again, with --url and this page's address.`,
  );
}

function botWorkers(game: PackedGame): Processes {
  const url = urlOfScript(game.worker);
  const running = new Set<Worker>();
  const killAll = async (): Promise<void> => {
    for (const worker of running) worker.terminate();
  };
  return {
    cores: 1,
    program: needsTerminal,
    worker(_, listener) {
      // Not a module: Chromium starts none from a file.
      const worker = new Worker(url);
      const kill = (): void => {
        running.delete(worker);
        worker.terminate();
      };
      running.add(worker);
      worker.onmessage = ({ data }) =>
        "line" in data ? listener.onLine(data.line) : listener.onClose(data.cause);
      worker.onerror = ({ message = "could not be started" }) => listener.onClose(message);
      worker.postMessage(game);
      return { send: (line) => worker.postMessage(line), close: async () => kill(), kill };
    },
    closeAll: killAll,
    killAll,
  };
}
