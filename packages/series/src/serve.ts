import type { Bot } from "@ballpark/core";
import { messageOf } from "@ballpark/platform/errors.ts";
import type { Parent } from "@ballpark/platform/processes.ts";
import type { BotSource, HostedAnswer, HostedQuestion } from "@ballpark/play/bots/hosted-bot.ts";
import { failureLine } from "@ballpark/play/bots/open-worker.ts";
import { SeededMath } from "@ballpark/play/bots/seeded-math.ts";
import type { Context } from "@ballpark/play/context.ts";
import { Random } from "@ballpark/rng-clock";
import { botStarter, LocalRunner } from "./local-runner.ts";
import { openNotedRunner } from "./noted-lane.ts";
import type { Batch, Deal, Runner, Series } from "./series.ts";

type Request =
  | { readonly type: "bot"; readonly source: BotSource }
  | HostedQuestion
  | { readonly type: "series"; readonly series: Series; readonly isNoted: boolean }
  | { readonly type: "play"; readonly deal: Deal }
  | { readonly type: "start" | "end" };

/** All that a worker does: it is one bot, or one runner of a series. It answers its parent's lines in order. */
export function serve(context: Context, parent: Parent): void {
  const streams = new Map<number, Random>();
  let bot: Bot | undefined;
  let runner: Runner | undefined;
  const answer = async (request: Request): Promise<HostedAnswer | Batch | "ready" | undefined> => {
    switch (request.type) {
      case "bot":
        bot = await new SeededMath().load(request.source.seed, () =>
          botFrom(context, request.source),
        );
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
          runner = await runnerFor(context, request.series, request.isNoted ? parent : undefined);
          return { results: [] };
        } catch (error) {
          return { results: [], failure: { game: 0, cause: messageOf(error) } };
        }
      case "play":
        return runner?.play(request.deal);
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
    onEnd: async () => runner?.close(),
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

async function runnerFor(
  context: Context,
  series: Series,
  noted: Parent | undefined,
): Promise<Runner> {
  const entry = await context.library.open(series.game);
  if (!noted)
    return new LocalRunner(context.platform, entry, series, botStarter(context, entry, series));
  return openNotedRunner(context.platform, entry, series, noted.writeNote);
}
