import type { Bot } from "@ballpark/core";
import { Random } from "@ballpark/rng-clock";
import type { BotSource, HostedAnswer, HostedQuestion } from "../bots/hosted-bot.ts";
import { failureLine } from "../bots/open-worker.ts";
import type { Context } from "../context.ts";
import { messageOf } from "../errors.ts";
import type { Parent } from "../platform/processes.ts";
import { openLocalLane } from "./local-lane.ts";
import { openNotedLane } from "./noted-lane.ts";
import type { Batch, Lane, Series } from "./series.ts";

type Request =
  | { readonly type: "bot"; readonly source: BotSource }
  | HostedQuestion
  | { readonly type: "series"; readonly series: Series; readonly isNoted: boolean }
  | { readonly type: "play"; readonly first: number; readonly count: number }
  | { readonly type: "start" | "end" };

/** All that a worker does: it is one bot, or one lane of a series. It answers its parent's lines in order. */
export function serve(context: Context, parent: Parent): void {
  const streams = new Map<number, Random>();
  let bot: Bot | undefined;
  let lane: Lane | undefined;
  const answer = async (request: Request): Promise<HostedAnswer | Batch | "ready" | undefined> => {
    switch (request.type) {
      case "bot":
        bot = await botFrom(context, request.source);
        return "ready";
      case "act": {
        const { state, seat, legal, isNewStream } = request;
        const random = (!isNewStream && streams.get(seat)) || new Random("");
        streams.set(seat, random);
        if (request.random) random.goTo(request.random);
        return bot && [bot({ state, seat, legal, random }), random.save()];
      }
      case "series":
        try {
          lane = await laneFor(context, request.series, request.isNoted ? parent : undefined);
          return { results: [] };
        } catch (error) {
          return { results: [], failure: { game: 0, cause: messageOf(error) } };
        }
      case "play":
        return lane?.play(request.first, request.count);
      default:
        return undefined;
    }
  };

  let work = Promise.resolve();
  parent.listen({
    onLine(line) {
      work = work
        .then(() => answer(JSON.parse(line)))
        .then(
          (reply) => reply && parent.send(JSON.stringify(reply)),
          (error) => parent.send(failureLine({ fault: messageOf(error) })),
        );
    },
    onCrash: (fault, path) => parent.send(failureLine({ fault, path })),
    onEnd: async () => lane?.close(),
  });
}

async function botFrom({ platform, library }: Context, { path, name }: BotSource): Promise<Bot> {
  if (name === undefined) return platform.modules.loadBot(path);
  const failing = (error: unknown): never => {
    throw new Error(`failed: ${messageOf(error)}`);
  };
  const { bots } = await library.load(path).catch(failing);
  return (view) => {
    try {
      return (bots[name] as Bot)(view);
    } catch (error) {
      return failing(error);
    }
  };
}

async function laneFor(context: Context, series: Series, noted: Parent | undefined): Promise<Lane> {
  const entry = await context.library.open(series.game);
  if (!noted) return openLocalLane(context, entry, series);
  return openNotedLane(context.platform, entry, series, noted.writeNote);
}
