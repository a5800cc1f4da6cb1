import type { Game } from "./game.ts";

/** FNV-1a over UTF-16 code units, as eight hex digits. It shows damage; it does not stop forgery. */
export function checksum(text: string): string {
  let hash = 0x811c9dc5;
  for (let i = 0; i < text.length; i++) hash = Math.imul(hash ^ text.charCodeAt(i), 0x01000193);
  return (hash >>> 0).toString(16).padStart(8, "0");
}

/** A short text that is the same for equal states, and almost surely differs for others. */
export function stateChecksum<State>(
  game: Pick<Game<unknown, State>, "fingerprint">,
  state: State,
): string {
  return checksum(JSON.stringify(game.fingerprint ? game.fingerprint(state) : state));
}
