// Writing the links that a host shows, and reading them as they come back from a chat.

import { type Address, parseAddress, UsageError } from "@ballpark/platform";

export type LinkPurpose = "join" | "watch";

/** What a link asks for. Its code may have been cut off. */
export interface Pass {
  readonly to: LinkPurpose;
  readonly code: string | undefined;
}

/** Where to call, and with what. */
export interface Visit {
  readonly address: Address;
  readonly code: string | undefined;
}

/** Some apps write `#` and `=` as escapes, and some escape those again. */
const PASS = /(?:[#&]|%(?:25)*23)(join|watch)\b(?:(?:=|%(?:25)*3D)(.*))?/is;
/** A code does not end in a dot or an underscore, which belong to the message round the link. */
const CODE = /^[\p{L}\p{M}\p{N}\p{Pd}_.]*[\p{L}\p{M}\p{N}\p{Pd}]/u;
const PAGE = /^(?:(https?):\/\/)?([^/]+)([\w.~%/-]*)$/i;
/** The brackets of an IPv6 address are part of it. */
const BEFORE_LINK = /^.*?(?=https?:\/\/)|^(?:(?!\[[\da-f]*:)[\p{P}\p{S}\s])+/isu;
const AFTER_LINK = /(?:[^\w\]/-]|(?<!\[[\da-f:.]+)\])+$/i;

/** Where the page is, given as a friend would open it. It ends in a slash, so that the page finds its files. */
export function pageUrl(text: string): string {
  const [, scheme, host = "", path = ""] = PAGE.exec(text.trim()) ?? [];
  if (!scheme || !parseAddress(host))
    throw new UsageError("Give the address that friends open, such as https://game.example/.");
  return `${scheme.toLowerCase()}://${host}${path.replace(/\/*$/, "/")}`;
}

/** The code is in the fragment, which a browser sends to no server and so to no log. */
export function linkTo(url: string, to: LinkPurpose, code: string): string {
  // A dash makes no difference to a code, and keeps its last dot from being read as a full stop.
  return `${url}#${to}=${encodeURIComponent(code.replace(/[._]$/, "$&-"))}`;
}

/** The pass in a link or a part of one, without whatever follows the link. */
export function passIn(link: string): Pass | undefined {
  const [, to, rest = ""] = PASS.exec(link) ?? [];
  if (!to) return undefined;
  return { to: to.toLowerCase() as LinkPurpose, code: CODE.exec(unescaped(rest))?.[0] };
}

/** No code holds a `%`, so every escape can go. One that is cut short stays. */
export function unescaped(text: string): string {
  return text.replace(/%(?:25)+(?=[\da-f]{2})/gi, "%").replace(/(?:%[\da-f]{2})+/gi, (escapes) => {
    try {
      return decodeURIComponent(escapes);
    } catch {
      return escapes;
    }
  });
}

/** Reads `HOST:PORT` or a link. A `code` that is given beside a link takes the place of its own. */
export function visitOf(text: string, to: LinkPurpose, code?: string): Visit {
  const pass = passIn(text);
  const [place = ""] = text.replace(BEFORE_LINK, "").split(/[?#]|%(?:25)*23|(?<=\/\S*)\s/i);
  const address = parseAddress(text) ?? addressOf(place.replace(AFTER_LINK, ""));
  if (!address)
    throw new UsageError("Give the host's link, or its HOST:PORT, such as 192.168.1.20:7447.");
  if (code) return { address, code };
  if (pass?.code && pass.to !== to)
    throw new UsageError(
      `That link is to ${pass.to} with. Use "${pass.to}", or ask the host for the link to ${to}.`,
    );
  return { address, code: pass?.code };
}

function addressOf(place: string): Address | undefined {
  if (!place.includes("/")) return parseAddress(place);
  const [, named, host = "", path = ""] = PAGE.exec(place.replace(/\/index\.html$/, "/")) ?? [];
  // An address bar hides the scheme. A host's own link has a port, and a tunnel's has none.
  const scheme = named?.toLowerCase() ?? (/:\d+$/.test(host) ? "http" : "https");
  const address = parseAddress(host, scheme === "https" ? 443 : 80);
  return address && { ...address, url: pageUrl(`${scheme}://${host}${path}`) };
}
