import { execFileSync } from "node:child_process";
import { once } from "node:events";
import { type AddressInfo, connect } from "node:net";
import { createServer } from "node:tls";
import { onTestFinished } from "vitest";
import { LOOPBACK } from "../support/sockets.ts";

/** Adds TLS in front of a port, with a certificate that nobody has signed. Gives its own port. */
export async function tunnelTo(port: number): Promise<number> {
  const call = "req -x509 -newkey rsa:2048 -nodes -keyout - -subj /CN=game.example -days 1";
  const both = execFileSync("openssl", call.split(" "), { stdio: "pipe" });
  const server = createServer({ key: both, cert: both }, (near) => {
    const far = connect(port, LOOPBACK).on("error", () => near.destroy());
    near.on("error", () => far.destroy());
    near.pipe(far).pipe(near);
  });
  await once(server.listen(0, LOOPBACK), "listening");
  onTestFinished(() => void server.close());
  return (server.address() as AddressInfo).port;
}
