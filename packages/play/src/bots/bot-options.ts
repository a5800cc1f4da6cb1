import type { ChannelBotOptions } from "@ballpark/arena";
import type { Notices } from "@ballpark/platform/notices.ts";
import type { Platform } from "@ballpark/platform/platform.ts";

export type BotTimes = Pick<ChannelBotOptions, "moveTimeMs" | "startTimeMs" | "startAdvice">;

/** How a bot in another process is run: a long wait for it is told of. */
export function botOptions(
  { platform, notices }: { readonly platform: Platform; readonly notices: Notices },
  describe: (state: unknown) => string,
  times: BotTimes = {},
): ChannelBotOptions {
  const { time } = platform;
  return { ...times, time, describe, onSlow: (who) => notices.tellOfWait(who, time.now()) };
}
