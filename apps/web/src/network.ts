import type { Address, Network } from "@ballpark/platform";

/** The host that served this page, as it is named in messages. */
export function ownHost(): Address {
  const port = Number(location.port) || (location.protocol === "https:" ? 443 : 80);
  return { host: location.hostname.replace(/^\[|\]$/g, ""), port };
}

/** A page calls only the place that it came from, so a tunnel's TLS and path hold for the socket too. */
export const pageNetwork: Network = {
  listen: () => Promise.reject(new Error("A page cannot host. Run `ballpark host` in a terminal.")),
  async connect() {
    const { connectTo } = await import("@ballpark/netplay");
    try {
      return await connectTo(
        new WebSocket(new URL(".", location.href).href.replace(/^http/, "ws")),
      );
    } catch {
      throw new Error(
        `No match answers at ${location.host}. Ask whether the host is still waiting. If so, they may have to host again, with --url and this page's address.`,
      );
    }
  },
  // The browser goes on sending what a closed socket holds.
  closed: async () => {},
};
