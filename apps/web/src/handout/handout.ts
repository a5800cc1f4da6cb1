// The script of a tournament's page. The tables are there without it: it lists games and shows them.

/** As `handout-page.ts` in the command writes it. */
interface Pairing {
  /** Each game's number, Player 1's place, the winner's place or `DRAW` or `NOBODY`, length, and 1 for a forfeit. */
  readonly games: readonly (readonly [number, number, number, number, number])[];
  /** The first replays, packed. */
  readonly pack: string;
  /** A script that has them all, if the page does not. */
  readonly file?: string;
}

const [DRAW, NOBODY] = [0, -1];

const element = (id: string): HTMLElement => document.getElementById(id) as HTMLElement;
const dataIn = <T>(id: string): T => JSON.parse(element(id).textContent ?? "");
const nameAt = (place: number): string => element(`name-${place}`).textContent ?? "";
const [list, viewer] = [element("list"), element("viewer")] as [
  HTMLDialogElement,
  HTMLDialogElement,
];

function make(tag: string, className: string, ...children: (Node | string)[]): HTMLElement {
  const made = Object.assign(document.createElement(tag), { className });
  made.append(...children);
  return made;
}

function versus(first: number, second: number): (Node | string)[] {
  return [make("bdi", "", nameAt(first)), " v ", make("bdi", "", nameAt(second))];
}

/** The address says what is open, so Back works, and a link can lead to a game: `#1v2`, `#1v2/7`. */
function follow(): void {
  const [, own = 0, other = 0, game] = /^#(\d+)v(\d+)(?:\/(\d+))?$/.exec(location.hash) ?? [];
  const id = `games-${Math.min(+own, +other)}-${Math.max(+own, +other)}`;
  viewer.close();
  element("stage").replaceChildren();
  if (!document.getElementById(id)) return void list.close();
  const pairing = dataIn<Pairing>(id);
  if (!list.open || list.dataset.shows !== `${own}v${other}`) showList(pairing, +own, +other);
  const index = pairing.games.findIndex(([number]) => String(number) === game);
  const [number, first = 0] = pairing.games[index] ?? [];
  if (number === undefined) return;
  element("playing").replaceChildren(`Game ${number}: `, ...versus(first, +own + +other - first));
  viewer.showModal();
  const { hash } = location;
  void frameFor(pairing, index, `game-${number}.ballpark`)
    .catch((error: Error) => make("p", "", error.message))
    .then((shown) => hash === location.hash && element("stage").replaceChildren(shown));
}

function showList({ games }: Pairing, own: number, other: number): void {
  list.dataset.shows = `${own}v${other}`;
  element("pairing").replaceChildren(...versus(own, other));
  const words = { [own]: "Won", [other]: "Lost", [DRAW]: "Drawn", [NOBODY]: "Lost" };
  const links = games.map(([number, first, winner, length, isForfeit]) => {
    const outcome = words[winner] ?? "";
    const link = make(
      "a",
      outcome.toLowerCase(),
      make("b", "", isForfeit ? `${outcome} by forfeit` : outcome),
      make("span", "", `Game ${number}`),
      make("span", "", `Player ${first === own ? 1 : 2} · ${length} steps`),
    );
    return Object.assign(link, { href: `#${own}v${other}/${number}` });
  });
  element("games").replaceChildren(...links);
  list.close();
  list.showModal();
}

async function frameFor({ pack, file }: Pairing, index: number, name: string): Promise<Node> {
  const text = (await unpack(pack))[index] ?? (file && (await unpack(await load(file)))[index]);
  if (!text) throw new Error("This game has no replay that can be shown here.");
  const replay = JSON.stringify({ name, text }).replaceAll("<", "\\u003c");
  const frame = document.createElement("iframe");
  frame.title = "Replay";
  frame.srcdoc = dataIn<string>("replay-page").replace(
    /(?<=id="replay">).*?(?=<\/script>)/,
    () => replay,
  );
  frame.onload = () => frame.contentDocument?.querySelector("input")?.focus();
  return frame;
}

function unpack(pack: string): Promise<string[]> {
  const bytes = Uint8Array.from(atob(pack), (char) => char.charCodeAt(0));
  const stream = new Blob([bytes]).stream().pipeThrough(new DecompressionStream("gzip"));
  return new Response(stream).json();
}

/** A page from a disk may not fetch a file, but may run one. */
function load(src: string): Promise<string> {
  return new Promise((resolve, reject) => {
    const script = Object.assign(document.createElement("script"), { src });
    script.onload = () => resolve(script.dataset.pack ?? "");
    script.onerror = () =>
      reject(
        new Error(
          "This page holds only the first games of each pairing. For this one, the folder index-games must be beside it.",
        ),
      );
    document.head.append(script);
  });
}

for (const dialog of [list, viewer]) {
  const leave = (event: Event): void => {
    event.preventDefault();
    // No element has the name "table", so the page stays where it is.
    location.replace(`#${dialog === list ? "table" : list.dataset.shows}`);
  };
  dialog.oncancel = leave;
  dialog.querySelector("button")?.addEventListener("click", leave);
}
addEventListener("hashchange", follow);
follow();
