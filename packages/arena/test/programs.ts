import { ManualTime, Random } from "@ballpark/rng-clock";
import { ChannelBot, type ChannelListener } from "../src/mod.ts";

export interface Program extends ChannelListener {
  readonly heard: Record<string, unknown>[];
  ending?: "closed" | "killed";
  graceMs?: number;
  starvedMs: number;
}

/** A bot whose programs a test speaks for, and what has become of each question. */
export function scripted(moveTimeMs?: number, startTimeMs?: number, isSecret = false) {
  const time = new ManualTime();
  const programs: Program[] = [];
  const slow: string[] = [];
  const open = (listener: ChannelListener) => {
    const program: Program = { ...listener, heard: [], starvedMs: 0 };
    programs.push(program);
    return {
      send: (line: string) => void program.heard.push(JSON.parse(line)),
      close: async (graceMs?: number) => void Object.assign(program, { ending: "closed", graceMs }),
      kill: () => void Object.assign(program, { ending: "killed" }),
      starvedMs: () => program.starvedMs,
    };
  };
  const bot = new ChannelBot("tester", open, {
    time,
    moveTimeMs,
    startTimeMs,
    isSecret,
    onSlow: (who) => slow.push(who),
  });
  const ask = (state: unknown = 7) => {
    const view = { state, seat: 2, legal: ["left", "right"], random: new Random("") } as const;
    return bot.act(view).catch((error) => error.message);
  };
  const latest = () => programs.at(-1) as Program;
  /** Takes it past its start. */
  const warmUp = async () => {
    const answer = ask();
    latest().onLine("left");
    await answer;
    time.advance(1000);
  };
  return { bot, time, programs, latest, slow, ask, warmUp };
}
