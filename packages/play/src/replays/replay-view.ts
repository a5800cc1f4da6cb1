import type { CellBuffer } from "@ballpark/ascii-renderer";
import type { Game, Move, Playback } from "@ballpark/core";
import type { Screen } from "@ballpark/platform";
import type { PlayedStep, Size } from "@ballpark/plugin";
import { recentCount, Viewer } from "@ballpark/plugin/host";
import type { GameEntry } from "../games/entry.ts";
import type { Look } from "../look/look.ts";
import { isSolo, peopleIn, viewerSeat } from "../match/participants.ts";
import { type Phase, phaseAt } from "../picture/pacer.ts";
import { remember } from "../picture/recent-steps.ts";
import { drawAcross, Stage } from "../picture/stage.ts";
import { newsOf, RecentNews, resignerIn, verdictOf } from "../picture/words.ts";
import { walkoverInWords } from "./walkover.ts";

/** Further than this, seeking is quicker than playing on. */
const MAX_STEPS_BETWEEN_FRAMES = 600;
/** A celebration's last picture stays for this share of the next step. */
const LINGER = 0.35;

interface Moment extends Phase {
  readonly recent: readonly PlayedStep[];
  /** Whether the playback has taken a step that has not yet begun on screen. */
  readonly isAhead?: boolean;
}

interface Watched {
  readonly entry: GameEntry;
  readonly playback: Playback;
  /** The playback's rules, where they are not the entry's. */
  readonly game?: Game;
}

/** Draws a replay at any moment, in cells alone. A spectator's replay gains moves as it is shown. */
export class ReplayView {
  readonly #entry: GameEntry;
  readonly #game: Game;
  readonly #playback: Playback;
  readonly #viewer: Viewer;
  readonly #stage: Stage;
  /** The steps that lead to `#position`, which others may move the playback away from. */
  #recent: PlayedStep[] = [];
  #position = 0;
  #news: RecentNews;

  constructor({ entry, playback, game = entry.game }: Watched, makeRoom?: Screen["makeRoom"]) {
    const { players, end } = playback.replay;
    this.#entry = entry;
    this.#game = game;
    this.#playback = playback;
    this.#viewer = new Viewer(
      { entry, match: { game, winner: end?.winner ?? null }, names: this.#names },
      peopleIn({ participants: players }),
    );
    this.#stage = new Stage(entry, makeRoom);
    this.#news = new RecentNews(entry);
  }

  /** The window that it looks best in. */
  get size(): Size {
    return this.#stage.idealWindow(this.#viewer.state(this.#playback.state));
  }

  /** `position` counts steps, and may lie between two. */
  draw(cells: CellBuffer, look: Look, position: number): void {
    const [entry, game, playback] = [this.#entry, this.#game, this.#playback];
    const { recent, isAhead, ...phase } = this.#moveTo(Math.min(position, playback.length), look);
    const [names, seats] = [this.#names, { participants: playback.replay.players }];
    const state = isAhead ? this.#recent.at(-1)?.before : playback.state;
    const isActing = phase.progress !== undefined;
    const winner = isAhead || isActing ? null : playback.winner;
    const seen = this.#viewer.moment({ state, recent, ...phase });
    const last = seen.recent.at(isActing ? -2 : -1);
    const news = entry.game.realTime
      ? this.#news.text
      : last && newsOf(entry, last.move, last.events, names);
    const walkover = winner === null ? undefined : walkoverInWords(playback.replay, names);
    const outcome = { state, names, isSolo: isSolo(seats) };
    const lastMove = playback.replay.moves.at(-1);
    const verdict = winner
      ? (walkover ?? verdictOf({ game }, { ...outcome, winner, lastMove }))
      : undefined;
    // The spreads come last, since Node 20 is slow to add to an object that starts with one.
    this.#stage.draw(cells, {
      winner,
      walkover,
      look,
      cover: "replay",
      seat: viewerSeat(peopleIn(seats), winner === null ? game.seats(state)[0] : undefined),
      news: walkover ? undefined : news,
      prompt: verdict,
      ...outcome,
      ...seen,
      ...phase,
    });
    // Such a picture has only its score to tell the result by.
    if (verdict && entry.fullWindow && entry.game.realTime && resignerIn(lastMove))
      drawAcross(cells, verdict, look);
  }

  /** Is the same for two positions only if they look the same, and costs far less than to draw. */
  keyOf(position: number, look: Look): string {
    const { isAhead, progress, cheer } = this.#moveTo(position, look);
    return `${this.#position} ${isAhead} ${progress} ${cheer}`;
  }

  get #names(): readonly [string, string] {
    const { players } = this.#playback.replay;
    return [players[0].name, players[1].name];
  }

  /** A step's animation comes at the end of its time, and is hurried if it is longer than that. */
  #moveTo(position: number, look: Look): Moment {
    const { game, animation } = this.#entry;
    const isAnimated = animation && !game.realTime;
    const share = position % 1;
    this.#seek(isAnimated ? Math.ceil(position) : Math.floor(position));
    if (!isAnimated) return { recent: this.#recent };
    const isAhead = share > 0;
    const recent = isAhead ? this.#recent.slice(0, -1) : this.#recent;
    const [last, next] = [recent.at(-1), isAhead ? this.#recent.at(-1) : undefined];
    if (share < LINGER && last && animation(this.#viewer.step(last), look)?.cheerMs)
      return { recent, isAhead, cheer: 1 };
    const coming = next && animation(this.#viewer.step(next), look);
    if (!coming) return { recent, isAhead };
    const length = coming.ms + (coming.cheerMs ?? 0);
    const passed = length - (1 - share) * Math.max(length, 1000 / game.stepsPerSecond);
    return passed > 0 ? { recent: this.#recent, ...phaseAt(coming, passed) } : { recent, isAhead };
  }

  #seek(target: number): void {
    const [playback, { game }] = [this.#playback, this.#entry];
    const ahead = target - this.#position;
    if (playback.position !== this.#position || ahead < 0 || ahead > MAX_STEPS_BETWEEN_FRAMES) {
      // The last steps are played again, to bring back trails and news.
      playback.seek(target - recentCount(game));
      [this.#recent, this.#news] = [[], new RecentNews(this.#entry)];
    }
    while (playback.position < target) {
      const [before, move] = [playback.state, playback.replay.moves[playback.position] as Move];
      const events = playback.next()?.events ?? [];
      const step = { before, move: game.realTime ? {} : move, state: playback.state, events };
      remember(game, this.#recent, step);
      if (game.realTime) this.#news.follow(move, this.#viewer.events(events), this.#names);
    }
    this.#position = target;
  }
}
