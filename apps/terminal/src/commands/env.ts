// `ballpark env` on standard input and output.
import { once } from "node:events";
import { messageOf } from "@ballpark/platform";
import type { Context, GameEntry, Values } from "@ballpark/play";
import type { Reply } from "@ballpark/series/env";
import { EnvSession } from "@ballpark/series/env";
import { ownProcess } from "../node/own-process.ts";
import { lineReader } from "../node/processes/on-lines.ts";

const LONGEST_LINE = 1_000_000;
const TOO_LONG: Reply = { line: { error: `a line may have ${LONGEST_LINE} characters at most` } };

export async function env(context: Context, entry: GameEntry, flags: Values): Promise<void> {
  const session = new EnvSession(context, entry, flags);
  const send = ({ line, bytes }: Reply): void => {
    if (bytes)
      ownProcess.writeOut(Buffer.concat([Buffer.from(`${JSON.stringify(line)}\n`), bytes]));
    else context.platform.printer.json(line);
  };
  const requests: (string | Reply)[] = [];
  let isSkipping = false;
  const reader = lineReader(
    (line) => {
      if (!isSkipping && line.trim()) requests.push(line.trim());
      isSkipping = false;
    },
    {
      maxLength: LONGEST_LINE,
      onTooLong() {
        if (!isSkipping) requests.push(TOO_LONG);
        isSkipping = true;
      },
    },
  );
  const serve = async (text: string): Promise<void> => {
    reader.read(text);
    for (const request of requests.splice(0)) {
      send(typeof request === "string" ? await session.answer(request) : request);
      // Replies that nobody reads must not pile up.
      if (process.stdout.writableNeedDrain) await once(process.stdout, "drain");
    }
  };
  send(session.greeting);
  try {
    for await (const text of process.stdin.setEncoding("utf8")) await serve(text);
    await serve("\n");
  } catch (error) {
    send({ line: { error: messageOf(error), fatal: true } });
    throw error;
  }
}
