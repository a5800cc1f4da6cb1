import { ofSeat, otherSeat, resignation } from "@ballpark/core";
import { legalActions } from "@ballpark/golden-goal";
import { MAX_LINE_BYTES, readLines, TOO_LONG } from "../../cli/lines.ts";
import { safeLine, warn } from "../../cli/output.ts";
import type { Settings } from "../../settings.ts";
import { systemTime } from "../../system-time.ts";
import { actionInWords, bestAction } from "./coach.ts";
import { jsonVoice, textVoice, type Voice } from "./plain-output.ts";
import type { GoldenGoalSetup } from "./setup.ts";
import { Table } from "./table.ts";
import { type Command, parseTyped, tidy } from "./typed-action.ts";
import { whyNot } from "./why-not.ts";

const HELP = [
  "Zones run from 0,0 (top left) to 4,2. Player 1 attacks 4,1 and Player 2 attacks 0,1.",
  "Type one action a line: a zone next to you (3,1), a direction (up, down-left, ne), or kick.",
  "A kick lands at random in a column ahead of you. In the goal it scores, unless the opponent is there.",
  "Move onto an opponent who has the ball to tackle, and you act again.",
  "Also: help, hint, coach, undo (with the coach), draw, resign, quit.",
];

export async function playPlain(
  setup: GoldenGoalSetup,
  settings: Settings,
  json: boolean,
): Promise<void> {
  const table = new Table(setup, settings, systemTime);
  await new PlainGame(table, json ? jsonVoice : textVoice).play();
}

/** Golden Goal in lines of text, for pipes and screen readers. */
class PlainGame {
  readonly #table: Table;
  readonly #voice: Voice;
  #reported: number;
  #drawOfferedAt: number | undefined;

  constructor(table: Table, voice: Voice) {
    this.#table = table;
    this.#voice = voice;
    this.#reported = table.turns.length;
  }

  async play(): Promise<void> {
    const table = this.#table;
    if (this.#voice === textVoice)
      this.#voice.answer([
        `Golden Goal. ${table.names[0]} attacks 4,1 and ${table.names[1]} attacks 0,1. Type help for help.`,
      ]);
    this.#voice.report(
      table,
      table.turns.length > 0 ? [] : [{ type: "kick-off", seat: table.state.turn }],
    );
    table.subscribe(() => this.#reportNews());
    if (table.people.length > 0) table.clock.start();

    const lines = readLines(process.stdin);
    let nextLine: ReturnType<typeof lines.next> | undefined;
    while (!table.state.result) {
      if (table.awaitsBot) {
        await this.#playBot();
        continue;
      }
      nextLine ??= lines.next();
      const line = await this.#unlessTableChanges(nextLine);
      if (!line) continue;
      nextLine = undefined;
      if (line.done || this.#obey(line.value) === "quit") break;
    }
    table.clock.pause();
    // A pipe or a keyboard that is still open would keep the process alive.
    process.stdin.destroy();
  }

  /** The referee may act while a person is still thinking. */
  #unlessTableChanges<T>(promise: Promise<T>): Promise<T | undefined> {
    let unsubscribe = (): void => {};
    return new Promise<T | undefined>((resolve, reject) => {
      unsubscribe = this.#table.subscribe(() => this.#table.awaitsPerson || resolve(undefined));
      promise.then(resolve, reject);
    }).finally(unsubscribe);
  }

  async #playBot(): Promise<void> {
    const { clock, people } = this.#table;
    // Two bots play as in a simulation: each action takes one second.
    if (people.length === 0) clock.set(clock.playedMs + 1000);
    this.#table.playBot();
    this.#table.referee();
    // Lets a closed pipe be noticed.
    await new Promise(setImmediate);
  }

  #reportNews(): void {
    const { turns } = this.#table;
    const events =
      turns.length < this.#reported ? [{ type: "undo" } as const] : turns[this.#reported]?.events;
    this.#reported = turns.length;
    if (events) this.#voice.report(this.#table, events);
  }

  #obey(line: string | typeof TOO_LONG): "quit" | undefined {
    const { state } = this.#table;
    if (line === TOO_LONG)
      return this.#refuse(`That line is over ${MAX_LINE_BYTES} bytes, which is too long.`);
    if (tidy(line) === "") return undefined;
    const typed = parseTyped(line, state);
    const quoted = `"${safeLine(line.trim(), 40)}"`;
    if (!typed)
      return this.#refuse(`${quoted} is not a zone, a direction, kick or a command (try help).`);
    if ("command" in typed)
      return typed.command === "quit" ? "quit" : void this.#command(typed.command);
    const problem = whyNot(state, typed.action);
    return problem
      ? this.#refuse(`${quoted} is not legal. ${problem}`)
      : void this.#table.act(typed.action);
  }

  #command(command: Exclude<Command, "quit">): void {
    const table = this.#table;
    const { state } = table;
    if (command === "help") this.#voice.answer(HELP);
    else if (command === "resign") table.call(resignation(state.turn));
    else if (command === "draw") this.#offerDraw();
    else if (command === "undo" && !table.isCoached)
      this.#refuse("Only a coached game allows undo: type coach, or start with --coach.");
    else if (command === "undo") table.takeBack() || this.#refuse("There is nothing to take back.");
    else {
      table.coach();
      const best = bestAction(state);
      const hint = `Hint: ${actionInWords(state, best)}${best === "kick" ? "" : `, to ${best}`}.`;
      this.#voice.answer([command === "hint" ? hint : "The coach is on."]);
    }
  }

  #offerDraw(): void {
    const { state, names, people, match } = this.#table;
    if (people.length < 2) this.#refuse("A draw can only be agreed between two people.");
    else if (this.#drawOfferedAt === match.steps) this.#table.call("draw");
    else
      this.#voice.answer([
        `${ofSeat(names, otherSeat(state.turn))}: type draw to agree, or let play go on.`,
      ]);
    this.#drawOfferedAt = match.steps;
  }

  #refuse(why: string): undefined {
    warn(`${why} Legal: ${legalActions(this.#table.state).join(" ")}`);
  }
}
