import { TlsProxy } from "../support/proxy.ts";

/** Adds TLS in front of a port, with a certificate that nobody has signed. Gives its own port. */
export async function tunnelTo(port: number): Promise<number> {
  const proxy = await TlsProxy.at("/");
  proxy.target = port;
  return Number(new URL(proxy.url).port);
}
