import type { ChannelBotOptions } from "@ballpark/arena";
import type { Notices } from "../platform/notices.ts";
import type { Platform } from "../platform/platform.ts";

/** How a bot in another process is run: a long wait for it is told of. */
export function botOptions(
  { platform, notices }: { readonly platform: Platform; readonly notices: Notices },
  describe: (state: unknown) => string,
  moveTimeMs?: number,
): ChannelBotOptions {
  const { time } = platform;
  return { time, describe, moveTimeMs, onSlow: (who) => notices.tellOfWait(who, time.now()) };
}
