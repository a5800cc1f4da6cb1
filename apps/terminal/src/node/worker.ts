import { Socket } from "node:net";
import type { Service } from "@ballpark/platform";
import { messageOf } from "@ballpark/platform";
import { setBlocking } from "./blocking.ts";
import { thrownText } from "./bot-module.ts";
import type { NodeModules } from "./modules.ts";
import { ownProcess } from "./own-process.ts";
import { onLines } from "./processes/on-lines.ts";

/** Works for the parent process, on the descriptor that child.ts has set up. */
export function serve<Request>(service: Service<Request>, modules: NodeModules): void {
  const socket = new Socket({ fd: 3 }).on("error", () => ownProcess.exit(1));
  // What a bot prints before it hangs must get out.
  for (const stream of [process.stdout, process.stderr]) setBlocking(stream, true);
  const send = (reply: unknown): unknown => reply && socket.write(`${JSON.stringify(reply)}\n`);
  const fail = (cause: string, path?: string): unknown =>
    send(service.lastWords?.(cause, path)) ?? socket.write(`!${JSON.stringify(cause)}\n`);
  const crash = (error: unknown): unknown => {
    const bot = modules.botBehind(error);
    return fail(`threw later: ${thrownText(error)}${bot?.placeOf(error) ?? ""}`, bot?.path);
  };
  const onExit = (status: number): unknown =>
    send(service.lastWords?.(`exited with status ${status}`, undefined));

  let work: Promise<unknown> = Promise.resolve();
  onLines(socket, (line) => {
    work = work.then(async () => {
      // If nothing else keeps this process alive, what a module waits for can never come.
      socket.unref();
      await service.answer(JSON.parse(line)).then(send, (error) => fail(messageOf(error)));
      socket.ref();
    });
  });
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
