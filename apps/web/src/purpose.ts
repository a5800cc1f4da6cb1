import { type LinkPurpose, passIn } from "@ballpark/play/online";

/** What the page was opened for. */
export type Purpose =
  | { readonly to: "play" }
  | { readonly to: "ask" }
  | { readonly to: LinkPurpose; readonly code: string }
  | { readonly to: "replay"; readonly name: string; readonly text: string };

/** `replay` is the JSON in an exported file. A page that `isHosted` comes from a host who waits for a friend. */
function purposeOf(link: string, replay: string | undefined, isHosted: boolean): Purpose {
  if (replay) return { ...JSON.parse(replay), to: "replay" };
  const pass = passIn(link);
  if (pass?.code) return { to: pass.to, code: pass.code };
  return { to: pass || isHosted ? "ask" : "play" };
}

export function pagePurpose(): Purpose {
  const isHosted = document.documentElement.hasAttribute("data-hosted");
  // A page that holds its own game has no host to call.
  const isWhole = !isHosted && document.getElementById("game");
  return purposeOf(
    isWhole ? "" : location.search + location.hash,
    document.getElementById("replay")?.textContent,
    isHosted,
  );
}
