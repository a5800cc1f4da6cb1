import { UserModule } from "./user-module.ts";

const POLL_MS = 80;

/**
 * Calls back once a game's files have changed, and then stood still for a moment. It polls, as the
 * files to watch change with each save, and some of them may not be there yet.
 */
export function watchGame(path: string, onChange: () => void): () => void {
  let told = stampOf(path);
  let last = told;
  const timer = setInterval(() => {
    const stamp = stampOf(path);
    if (stamp === last && stamp !== told) {
      told = stamp;
      onChange();
    }
    last = stamp;
  }, POLL_MS);
  return () => clearInterval(timer);
}

function stampOf(path: string): string | undefined {
  try {
    return new UserModule(path, "game").stamp;
  } catch {
    // Loading it tells why.
    return undefined;
  }
}
