import type { Move, Seat, Step } from "@ballpark/core";
import { Match, ofSeat } from "@ballpark/core";
import type { WatchedMatch } from "@ballpark/netplay";
import type { Address, Printer } from "@ballpark/platform";
import { Viewer } from "@ballpark/plugin/host";
import type { Context } from "../context.ts";
import type { GameEntry } from "../games/entry.ts";
import { namesIn } from "../online/online-game.ts";
import { startWatching, watchFailure, watchNews } from "../online/watching.ts";
import { newsOf, verdictOf } from "../picture/words.ts";

/** Follows a turn-based host in lines of text, from each match's first step, until the players leave. */
export async function watchPlain(
  context: Context,
  address: Address,
  code: string,
  isJson = false,
): Promise<void> {
  const { printer, network } = context.platform;
  const { entry, spectator } = await startWatching(context, address, code, true);
  let narrator: Narrator | undefined;
  let told: string | undefined;
  await new Promise<void>((resolve) => {
    const follow = (): void => {
      const { round, status } = spectator;
      if (round && round !== narrator?.round)
        narrator = new Narrator(entry, round, printer, isJson);
      if (!spectator.error) narrator?.catchUp();
      if (spectator.ending === "claimed-1") narrator?.tellClaim(1);
      if (spectator.ending === "claimed-2") narrator?.tellClaim(2);
      const news = watchFailure(spectator) ? undefined : watchNews(spectator);
      if (news && news !== told) printer.warn(news);
      told = news;
      if (status === "closed") resolve();
    };
    spectator.subscribe(follow);
    follow();
  });
  await network.closed();
  const failure = watchFailure(spectator);
  if (failure) throw failure;
}

/** Gives each step of one match its line. */
class Narrator {
  readonly round: WatchedMatch;
  readonly #entry: GameEntry;
  readonly #printer: Printer;
  readonly #isJson: boolean;
  /** The match as far as it has been told. */
  readonly #match: Match;

  constructor(entry: GameEntry, round: WatchedMatch, printer: Printer, isJson: boolean) {
    this.round = round;
    this.#entry = entry;
    this.#printer = printer;
    this.#isJson = isJson;
    const { game, config, seed } = round.match;
    this.#match = new Match(game, config as object, seed);
    const names = namesIn(round);
    if (isJson) printer.json({ names, state: this.#match.state, events: [], winner: null });
    else printer.lines([`${entry.title}: ${names[0]} against ${names[1]}.`]);
  }

  catchUp(): void {
    for (const move of this.round.moves.slice(this.#match.steps))
      this.#tell(move, this.#match.play(move));
  }

  /** A claim is no step, but it has a winner. */
  tellClaim(winner: Seat): void {
    const names = namesIn(this.round);
    if (this.#isJson) this.#printer.json({ names, state: this.#match.state, events: [], winner });
    else this.#printer.lines([`Result: ${ofSeat(names, winner)} wins.`]);
  }

  #tell(move: Move, step: Step): void {
    const [entry, match, names] = [this.#entry, this.#match, namesIn(this.round)];
    const { state, winner } = match;
    const events = new Viewer({ entry, match, names }, []).events(step.events);
    if (this.#isJson) {
      this.#printer.json({ names, state, events, winner });
      return;
    }
    const news = newsOf(entry, move, events, names);
    if (news) this.#printer.lines([news]);
    if (winner === null) return;
    const verdict = verdictOf(match, { state, winner, names, isSolo: false, lastMove: move });
    this.#printer.lines([`Result: ${verdict}`]);
  }
}
