import { UsageError } from "../errors.ts";
import { parseAddress } from "../platform/address.ts";

/** Where the page is, given as a friend would open it. It ends in a slash, so that the page finds its files. */
export function pageUrl(text: string): string {
  const [, scheme, host = "", path = ""] =
    /^(https?):\/\/([^/]+)([\w.~%/-]*)$/i.exec(text.trim()) ?? [];
  if (!scheme || !parseAddress(host))
    throw new UsageError("Give the address that friends open, such as https://game.example/.");
  return `${scheme.toLowerCase()}://${host}${path.replace(/\/*$/, "/")}`;
}

/** The code is in the fragment, which a browser sends to no server and so to no log. */
export function linkTo(url: string, purpose: "join" | "watch", code: string): string {
  return `${url}#${purpose}=${encodeURIComponent(code)}`;
}
