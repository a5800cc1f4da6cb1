import { warn } from "./cli/output.ts";

const told = new Set<string>();
let show: (message: string) => void = (message) => warn(`ballpark: ${message}`);

/** Tells the player of a problem that does not stop play, once for each topic. */
export function notify(message: string, topic = message): void {
  if (told.has(topic)) return;
  told.add(topic);
  show(message);
}

/** Sends notices somewhere other than standard error. Returns a function that undoes it. */
export function divertNotices(to: (message: string) => void): () => void {
  const before = show;
  show = to;
  return () => {
    show = before;
  };
}
