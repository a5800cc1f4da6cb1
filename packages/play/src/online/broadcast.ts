import type { CellBuffer } from "@ballpark/ascii-renderer";
import { Playback } from "@ballpark/core";
import type { Spectator, WatchedMatch } from "@ballpark/netplay";
import { Observable, type Screen } from "@ballpark/platform";
import type { Time } from "@ballpark/rng-clock";
import type { GameEntry } from "../games/entry.ts";
import type { Look } from "../look/look.ts";
import { REMOTE } from "../match/participants.ts";
import { verdictOf } from "../picture/words.ts";
import { ReplayView } from "../replays/replay-view.ts";
import { LivePosition } from "./live-position.ts";
import { namesIn } from "./online-game.ts";
import { type Watching, watchNews } from "./watching.ts";

interface Showing {
  readonly round: WatchedMatch;
  readonly names: WatchedMatch["names"];
  readonly live: LivePosition;
  readonly view: ReplayView;
}

/** What a spectator sees: each match as a replay that is still being written. It stores nothing. */
export class Broadcast extends Observable {
  readonly entry: GameEntry;
  readonly spectator: Spectator;
  readonly #time: Time;
  readonly #onFrame: () => void;
  readonly #makeRoom: Screen["makeRoom"];
  #showing: Showing | undefined;
  #words = "";

  constructor(
    { entry, spectator }: Watching,
    time: Time,
    onFrame: () => void,
    makeRoom?: Screen["makeRoom"],
  ) {
    super();
    this.entry = entry;
    this.spectator = spectator;
    this.#time = time;
    this.#onFrame = onFrame;
    this.#makeRoom = makeRoom;
    spectator.subscribe(() => this.#follow());
    this.#follow();
  }

  get news(): string | undefined {
    return this.#isCatchingUp ? "Catching up..." : watchNews(this.spectator);
  }

  /** How the match ended, once the picture has got that far. */
  get verdict(): string | undefined {
    if (!this.#showing || this.spectator.error) return undefined;
    const { round, live } = this.#showing;
    const { state, winner, steps } = round.match;
    if (winner === null || live.position < steps) return undefined;
    const [names, lastMove] = [namesIn(round), round.moves.at(-1)];
    return verdictOf(round.match, { state, winner, names, isSolo: false, lastMove });
  }

  draw(cells: CellBuffer, look: Look): void {
    if (!this.#isCatchingUp) this.#showing?.view.draw(cells, look, this.#showing.live.position);
  }

  close(): void {
    this.spectator.leave();
    this.#showing?.live.stop();
  }

  /** A picture that has begun goes on, even through a text that says there is more to come. */
  get #isCatchingUp(): boolean {
    const { status, round } = this.spectator;
    return status === "connected" && round?.isBehind === true && !this.#showing?.live.position;
  }

  #follow(): void {
    const { round } = this.spectator;
    // A view is made with its names, and each match has a pair of its own.
    if (round && round.names !== this.#showing?.names) this.#show(round);
    const atOnce = !this.entry.game.realTime && !this.entry.animation;
    if (round && !this.#isCatchingUp) this.#showing?.live.extendTo(round.moves.length, atOnce);
    this.#reword();
  }

  #show(round: WatchedMatch): void {
    const { entry } = this;
    this.#showing?.live.stop();
    const live = new LivePosition(entry.game, this.#time, () => {
      this.#onFrame();
      this.#reword();
    });
    if (round === this.#showing?.round) live.position = this.#showing.live.position;
    const view = new ReplayView(
      { entry, playback: playbackOf(round), game: round.match.game },
      this.#makeRoom,
    );
    this.#showing = { round, names: round.names, live, view };
    this.#onFrame();
  }

  /** Moves come twenty times a second, and React is to hear only of what changes its text. */
  #reword(): void {
    const { status, spectators } = this.spectator;
    const words = [status, spectators, this.news, this.verdict].join();
    if (words === this.#words) return;
    this.#words = words;
    this.changed();
  }
}

function playbackOf(round: WatchedMatch): Playback {
  const { game, config, seed } = round.match;
  const [host, guest] = namesIn(round);
  return new Playback(game, {
    game: game.id,
    rules: game.rulesVersion,
    config: config as Record<string, unknown>,
    seed,
    players: [
      { name: host, who: REMOTE.who },
      { name: guest, who: REMOTE.who },
    ],
    started: "",
    tags: [],
    moves: round.moves,
    checkpoints: [],
    end: null,
  });
}
