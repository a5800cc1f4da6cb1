import { expect, it } from "vitest";
import { hostCall, portIn, says } from "./support/online.ts";
import { Piped } from "./support/piped.ts";
import { TlsProxy } from "./support/proxy.ts";
import { LOOPBACK, serve } from "./support/sockets.ts";

async function hostBehind(proxy: TlsProxy): Promise<Piped> {
  const host = new Piped(`${hostCall("golden-goal")} --url ${proxy.url}`);
  proxy.target = await host.waitFor(() => portIn(host.stdout));
  return host;
}

it.each([
  ["lines", /ballpark (join .*)/, /ballpark (watch .*)/],
  ["links", /(\S+#join=.*)/, /(\S+#watch=.*)/],
])(
  "joins and watches through TLS and a path, by the %s that the host prints",
  async (_, ...ways) => {
    const proxy = await TlsProxy.at("/play/");
    const ann = await hostBehind(proxy);
    const env = { NODE_EXTRA_CA_CERTS: proxy.certificate };
    const [join, watch] = ways.map((way) =>
      way.exec(ann.stdout)?.[1]?.replace(/^(join|watch) /, ""),
    );
    const bob = new Piped(`join ${join} --name Bob`, { env });
    await says(bob, "You are Player 2, Bob.");
    await says(new Piped(`watch ${watch}`, { env }), "Ann against Bob");
  },
);

it("says what is wrong with a tunnel", async () => {
  const proxy = await TlsProxy.at("/play/");
  const trusting = { NODE_EXTRA_CA_CERTS: proxy.certificate };
  const plain = await serve((socket) => socket.end("HTTP/1.1 400 Bad Request\r\n\r\n"));
  const cases = [
    [proxy.url, {}, "its certificate cannot be trusted"],
    [proxy.url, trusting, "its tunnel finds no host behind it"],
    [proxy.url.replace("play", "other"), trusting, "what answers there is not Ballpark"],
    [`https://${LOOPBACK}:${plain.port}/`, {}, "it does not speak TLS"],
  ] as const;
  for (const [url, env, cause] of cases)
    expect(await new Piped(`join ${url}#join=a`, { env }).exit()).toMatchObject({
      status: 1,
      stderr: expect.stringContaining(`Cannot reach ${url}: ${cause}`),
    });
});
