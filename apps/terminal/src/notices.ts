import { warn } from "./cli/output.ts";

const topics = new Set<string>();
/** What went to standard error, and is hidden if a screen opens. */
let printed: string[] = [];
let diversion: ((message: string) => void) | undefined;

/** Tells the player of a problem that does not stop play, once for each topic. */
export function notify(message: string, topic = message): void {
  if (topics.has(topic)) return;
  topics.add(topic);
  if (diversion) {
    diversion(message);
  } else {
    warn(`ballpark: ${message}`);
    printed.push(message);
  }
}

/** Sends notices to a screen, starting with those that it covers up. Returns a function that undoes it. */
export function divertNotices(to: (message: string) => void): () => void {
  diversion = to;
  if (printed.length > 0) to(printed.join(" "));
  printed = [];
  return () => {
    diversion = undefined;
  };
}
