import { Socket } from "node:net";
import { StringDecoder } from "node:string_decoder";
import type { Service } from "@ballpark/platform";
import { messageOf } from "@ballpark/platform";
import { setBlocking } from "./blocking.ts";
import { thrownText } from "./bot-module.ts";
import type { NodeModules } from "./modules.ts";
import { ownProcess } from "./own-process.ts";
import { lineReader } from "./processes/on-lines.ts";
import { writeNow } from "./processes/write-now.ts";

/** Works for the parent process, on the descriptor that child.ts has set up. */
export function serve<Request>(service: Service<Request>, modules: NodeModules): void {
  const lines = lineReader(hear);
  const [buffer, decoder] = [Buffer.allocUnsafe(65_536), new StringDecoder()];
  // With `onread`, a question passes none of a stream's code, which is slow in a young process.
  const callback = (length: number): boolean => {
    lines.read(decoder.write(buffer.subarray(0, length)));
    return true;
  };
  const options = { fd: 3, onread: { buffer, callback } };
  const socket = new Socket(options).on("error", () => ownProcess.exit(1));
  // What a bot prints before it hangs must get out.
  for (const stream of [process.stdout, process.stderr]) setBlocking(stream, true);
  const send = (reply: unknown, mark = ""): void => {
    if (reply !== undefined) writeNow(socket, `${mark}${JSON.stringify(reply)}\n`);
  };
  const fail = (cause: string, path?: string): void => {
    const words = service.lastWords?.(cause, path);
    send(words ?? cause, words ? "" : "!");
  };
  const crash = (error: unknown): void => {
    const bot = modules.botBehind(error);
    fail(`threw later: ${thrownText(error)}${bot?.placeOf(error) ?? ""}`, bot?.path);
  };
  const onExit = (status: number): void =>
    send(service.lastWords?.(`exited with status ${status}`, undefined));

  const requests: string[] = [];
  async function hear(line: string): Promise<void> {
    if (requests.push(line) > 1) return;
    // If nothing else keeps this process alive, what a module waits for can never come.
    socket.unref();
    for (const request of requests) {
      try {
        send(await service.answer(JSON.parse(request)));
      } catch (error) {
        fail(messageOf(error));
      }
    }
    requests.length = 0;
    socket.ref();
  }
  socket.on("end", async () => {
    process.off("exit", onExit);
    await service.close?.();
    ownProcess.exit(0);
  });
  process.removeAllListeners("uncaughtException");
  process.on("uncaughtException", crash).on("unhandledRejection", crash).on("exit", onExit);
  process.once("beforeExit", () =>
    fail("never finishes loading: it awaits something that cannot come"),
  );
}
