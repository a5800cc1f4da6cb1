import { execFileSync } from "node:child_process";
import { once } from "node:events";
import { writeFileSync } from "node:fs";
import { type AddressInfo, connect } from "node:net";
import { join } from "node:path";
import { createServer } from "node:tls";
import { onTestFinished } from "vitest";
import { Home } from "./home.ts";
import { LOOPBACK } from "./sockets.ts";

/** A proxy on loopback that adds TLS, and takes its path off each request. */
export class TlsProxy {
  /** Where the page is, through it. */
  url = "";
  /** The port behind it. Without one it answers 502. */
  target: number | undefined;
  /** The file of its certificate, which nobody has signed. */
  readonly certificate = join(new Home().path, "proxy.pem");

  static async at(path: string): Promise<TlsProxy> {
    const proxy = new TlsProxy();
    const call = `req -x509 -newkey rsa:2048 -nodes -keyout - -subj /CN=proxy -days 1 -addext subjectAltName=IP:${LOOPBACK}`;
    const both = execFileSync("openssl", call.split(" "), { stdio: "pipe" });
    writeFileSync(proxy.certificate, both);
    const server = createServer({ key: both, cert: both }, (near) => {
      near.on("error", () => {});
      near.once("data", (head) => {
        if (!`${head}`.split(" ")[1]?.startsWith(path))
          return near.end("HTTP/1.1 404 Not Found\r\n\r\n");
        if (!proxy.target) return near.end("HTTP/1.1 502 Bad Gateway\r\n\r\n");
        const far = connect(proxy.target, LOOPBACK).on("error", () => near.destroy());
        far.write(`${head}`.replace(path, "/"));
        near.on("close", () => far.destroy());
        return near.pipe(far).pipe(near);
      });
    });
    await once(server.listen(0, LOOPBACK), "listening");
    onTestFinished(() => void server.close());
    proxy.url = `https://${LOOPBACK}:${(server.address() as AddressInfo).port}${path}`;
    return proxy;
  }
}
