export const DEFAULT_PORT = 7447;
/** A browser keeps games by the port, so `ballpark web` has one of its own that stays the same. */
export const WEB_PORT = 7448;

export interface Address {
  readonly host: string;
  readonly port: number;
}

/** `host`, `host:port` or `[ipv6]:port`. Nothing else may pass, as it becomes part of a URL. */
export function parseAddress(text: string): Address | undefined {
  const [, name, ipv6, port = DEFAULT_PORT] =
    /^(?:([\w.-]+)|\[([\da-f:.]+)\])(?::(\d{1,5}))?$/i.exec(text.trim()) ?? [];
  const host = name ?? ipv6;
  return host && Number(port) >= 1 && Number(port) <= 65_535
    ? { host, port: Number(port) }
    : undefined;
}

export function addressText({ host, port }: Address): string {
  return `${host.includes(":") ? `[${host}]` : host}:${port}`;
}
