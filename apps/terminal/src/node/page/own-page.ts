import type { IncomingHttpHeaders } from "node:http";
import { isIP } from "node:net";

/** Names that no site on the internet can have. */
const HOME_NAME = /^[^.]+$|\.(localhost|local|lan|internal|home\.arpa)$/;

/**
 * Whether a socket comes from the page that this host serves: the page is at `url`, or calls the very
 * place that it came from. Any site can point its own name at this machine and then do that, so
 * a public name also needs TLS, which only a tunnel of the host's own can add.
 */
export function isOwnPage(origin: string, headers: IncomingHttpHeaders, url?: string): boolean {
  if (!URL.canParse(origin)) return false;
  const page = new URL(origin);
  if (page.origin !== origin) return false;
  if (url !== undefined && URL.canParse(url) && origin === new URL(url).origin) return true;
  const [forwarded] = String(headers["x-forwarded-host"] ?? "").split(",");
  const isCalled = [headers.host, forwarded].some((host) => {
    const called = `${page.protocol}//${host?.trim() ?? ""}`;
    return URL.canParse(called) && new URL(called).origin === origin;
  });
  const name = page.hostname.replace(/^\[|\]$/g, "");
  return isCalled && (page.protocol === "https:" || isIP(name) !== 0 || HOME_NAME.test(name));
}
