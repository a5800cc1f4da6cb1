import { createHash } from "node:crypto";
import { promisify } from "node:util";
import { gzip } from "node:zlib";
import type { PackedGame } from "@ballpark/platform";
import type { Handout, PlayedGame } from "@ballpark/series";
import { handoutTables, html } from "./handout-tables.ts";
import { dataElement } from "./packed-game.ts";
import { policyIn, readPageFile } from "./page-files.ts";
import { hashOf, wholePage } from "./whole-page.ts";

export const PAGE_START = `<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="generator" content="ballpark tournament">
`;

/** For the replays in the page itself, so that it opens at once and can be mailed. */
const ROOM_BYTES = 6_000_000;

export interface Replays {
  /** Nothing, for one that is lost. */
  read(game: PlayedGame): string | undefined;
  /** Keeps a script beside the page, and gives its address from there. */
  keep(name: string, script: string): string;
}

/** One file with the tables, the replay viewer, and as many of each pairing's games as there is room for. */
export async function handoutPage(
  handout: Handout,
  game: PackedGame | undefined,
  replays: Replays,
  room = ROOM_BYTES,
): Promise<string> {
  const [script, style, viewer] = await Promise.all([
    readPageFile("handout.js").then(String),
    readPageFile("handout.css").then(String),
    wholePage({ title: handout.title, game, replay: { name: "", text: "" } }),
  ]);
  // The viewer's frame is bound by this page's policy as well as by its own.
  const policy = policyIn(viewer)
    .replace("script-src", `script-src 'self' file: ${hashOf(script)}`)
    .replace("style-src", `style-src ${hashOf(style)}`);
  const head = html`<meta http-equiv="Content-Security-Policy" content="${policy}">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${handout.title}: standings</title>`;
  return `${PAGE_START}${head.text}
${/<link rel="icon".*/.exec(viewer)?.[0]}
<style>${style}</style>
<main>${handoutTables(handout).text}</main>
<dialog id="list" aria-labelledby="pairing"><header><button>‹ Table</button><h2 id="pairing"></h2></header><div id="games"></div></dialog>
<dialog id="viewer" aria-labelledby="playing"><header><button>‹ Games</button><h2 id="playing"></h2></header><div id="stage"></div></dialog>
${dataElement("replay-page", viewer)}
${(await pairingsOf(handout, replays, room)).join("\n")}
<script type="module">${script}</script>
`;
}

/** The data that `handout.ts` in apps/web reads. */
async function pairingsOf(
  { rows, played }: Handout,
  replays: Replays,
  room: number,
): Promise<string[]> {
  const places = new Map(rows.map(({ bot }, place) => [bot, place + 1]));
  const placesIn = ({ seats }: PlayedGame): number[] => seats.map((bot) => places.get(bot) ?? 0);
  const pairings = new Map<string, PlayedGame[]>();
  for (const game of played) {
    const id = `games-${placesIn(game)
      .sort((a, b) => a - b)
      .join("-")}`;
    if (!pairings.get(id)?.push(game)) pairings.set(id, [game]);
  }
  const summaryOf = (played: PlayedGame): unknown[] => {
    const { game, winner, length, forfeit } = played;
    const seated = placesIn(played);
    const won = forfeit?.seat === "both" ? -1 : winner === "draw" ? 0 : seated[winner - 1];
    return [game, seated[0], won, length, forfeit ? 1 : 0];
  };

  const elements: string[] = [];
  const queue = [...pairings].entries();
  const work = async (): Promise<void> => {
    for (const [index, [id, games]] of queue) {
      const texts = games.map(replays.read);
      let pack = await packOf(texts);
      const fitting = Math.floor((texts.length * room) / pairings.size / pack.length);
      let file: string | undefined;
      if (fitting < texts.length) {
        // By its hash, so that no cache or older page can show the wrong game.
        const name = `${createHash("sha256").update(pack).digest("hex").slice(0, 16)}.js`;
        file = replays.keep(name, `document.currentScript.dataset.pack = "${pack}";\n`);
        pack = await packOf(texts.slice(0, fitting));
      }
      elements[index] = dataElement(id, { games: games.map(summaryOf), pack, file });
    }
  };
  // Packing runs on other threads, while this one reads.
  await Promise.all([work(), work(), work()]);
  return elements;
}

async function packOf(texts: readonly (string | undefined)[]): Promise<string> {
  const packed = await promisify(gzip)(JSON.stringify(texts), { level: 4, chunkSize: 1 << 18 });
  return packed.toString("base64");
}
