export const DEFAULT_PORT = 7447;
/** A browser keeps games by the port, so `ballpark web` has one of its own that stays the same. */
export const WEB_PORT = 7448;

export interface Address {
  readonly host: string;
  readonly port: number;
  /** The page's address, if a link gave this one. A tunnel's TLS and path hold for the socket too. */
  readonly url?: string;
}

/** `host`, `host:port` or `[ipv6]:port`. Nothing else may pass, as it becomes part of a URL. */
export function parseAddress(text: string, usualPort = DEFAULT_PORT): Address | undefined {
  const [, name, ipv6, port = usualPort] =
    /^(?:([\w.-]+)|\[([\da-f:.]+)\])(?::(\d{1,5}))?$/i.exec(text.trim()) ?? [];
  const host = name ?? ipv6;
  return host && Number(port) >= 1 && Number(port) <= 65_535
    ? { host, port: Number(port) }
    : undefined;
}

export function addressText({ host, port }: Address): string {
  return `${host.includes(":") ? `[${host}]` : host}:${port}`;
}

/** Whether only this machine can reach it. */
export function isLoopback(host: string): boolean {
  return /^(::ffff:)?127(\.\d+)+$|^[0:]*:0*1$|(^|\.)localhost\.?$/i.test(host);
}
