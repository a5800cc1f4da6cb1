import { once } from "node:events";
import { connect } from "node:net";
import { describe, expect, it, onTestFinished } from "vitest";
import { hostCall, joinCall, portIn } from "./support/online.ts";
import { Piped } from "./support/piped.ts";
import { exchange, LOOPBACK, upgrade } from "./support/sockets.ts";

function hostPort(flags = ""): Promise<number> {
  const host = new Piped(`${hostCall("golden-goal")} ${flags}`.trim());
  return host.waitFor(() => portIn(host.stdout));
}

function webPort(): Promise<number> {
  const web = new Piped("web --port 0");
  return web.waitFor(() => Number(/http:\/\/127\.0\.0\.1:(\d+)\//.exec(web.stdout)?.[1]));
}

/** As it is written, since a client would tidy the path first. */
async function statusOf(port: number, request: string): Promise<number> {
  const answer = await exchange(connect(port, LOOPBACK), `${request} HTTP/1.1\r\nHost: a\r\n\r\n`);
  return Number(answer.split(" ")[1]);
}

describe.each([
  ["host", hostPort],
  ["web", webPort],
])("ballpark %s", (_, start) => {
  it("serves the page packed, with a strict policy and no code", async () => {
    const url = `http://${LOOPBACK}:${await start()}/`;
    const page = await fetch(`${url}?from=chat`);
    const policy = page.headers.get("content-security-policy");
    expect(policy).toMatch(/^default-src 'none';.*connect-src 'self';.*frame-ancestors 'none'$/);
    expect(policy).not.toMatch(/'unsafe-|https?:|\*/);
    const html = await page.text();
    expect(html).toMatch(/<title>Ballpark/);
    for (const [accepted, encoding] of [
      ["gzip, br", "br"],
      ["gzip, br;q=0", "gzip"],
      ["identity", null],
    ] as const) {
      const headers = { "Accept-Encoding": accepted };
      const script = await fetch(url + /src="(.*\.js)"/.exec(html)?.[1], { headers });
      expect(script.headers.get("content-encoding")).toBe(encoding);
      expect(await script.text()).not.toContain("open-sesame");
    }
  });

  it("leads a link that a chat has changed back to the page", async () => {
    const url = `http://${LOOPBACK}:${await start()}`;
    for (const [path, place] of [
      ["/%23join=a-b.", "./#join=a-b"],
      ["/%23watch%3D%C3%A9/", "../#watch=%C3%A9"],
      ["/%23join=a%0D%0Ab", "./#join=a"],
      ["/%22),", "./"],
    ]) {
      const { status, headers } = await fetch(url + path, { redirect: "manual" });
      expect([status, headers.get("location")]).toEqual([302, place]);
    }
  });

  it("serves nothing else", async () => {
    const port = await start();
    const paths = ["/../app.js", "/%2e%2e/app.js", "/..\\app.js", "/app.js", "//etc/passwd"];
    for (const path of [...paths, "/web/index.html", "/__proto__", "/index.html/", "/%00", "*"])
      expect(await statusOf(port, `GET ${path}`), path).toBe(404);
    expect(await statusOf(port, "POST /")).toBe(405);
    expect(await statusOf(port, "HEAD /NOTICES.txt")).toBe(200);
  });
});

it("sends at most 240 kB before the menu", async () => {
  const url = `http://${LOOPBACK}:${await webPort()}/`;
  const html = await (await fetch(url)).text();
  let bytes = 0;
  for (const name of ["", ...(html.match(/[\w-]+\.(js|css)\b/g) ?? [])]) {
    const { headers } = await fetch(url + name, { headers: { "Accept-Encoding": "gzip" } });
    bytes += Number(headers.get("content-length"));
  }
  expect(bytes).toBeGreaterThan(100_000);
  expect(bytes).toBeLessThanOrEqual(240_000);
});

it("takes a socket from its own page, and from no other", async () => {
  const port = await hostPort("--url https://game.example/play");
  for (const Origin of [`http://${LOOPBACK}:${port}`, "https://game.example"])
    expect(await upgrade(port, { Origin }), Origin).toHaveProperty("remotePort", port);
  expect(await upgrade(port, { Origin: "https://other.example" })).toBe(403);
  const Host = `other.example:${port}`;
  expect(await upgrade(port, { Host, Origin: `http://${Host}` })).toBe(403);
});

it("drops idle callers to make room for a new one, and never a spectator", async () => {
  const host = new Piped(`${hostCall("golden-goal")} --watch-code look`);
  const port = await host.waitFor(() => portIn(host.stdout));
  const spectator = new Piped(`watch ${LOOPBACK}:${port} --code look`);
  await host.waitFor(() => host.stderr.includes("1 watching"));
  const idle = Array.from({ length: 300 }, () => connect(port, LOOPBACK).on("error", () => {}));
  onTestFinished(() => idle.forEach((socket) => void socket.destroy()));
  await Promise.all(idle.map((socket) => once(socket.resume(), "connect")));
  expect(await statusOf(port, "GET /")).toBe(200);
  await expect.poll(() => idle.filter(({ closed }) => closed).length).toBeGreaterThan(300 - 256);
  new Piped(joinCall(port));
  await spectator.waitFor(() => spectator.stdout.includes("Ann against Bob"));
  expect(host.stderr.match(/1 watching/g)).toHaveLength(1);
});

it("has no page, and takes none, with --no-page", async () => {
  const port = await hostPort("--no-page");
  expect(await statusOf(port, "GET /")).toBe(426);
  expect(await upgrade(port, { Origin: `http://${LOOPBACK}:${port}` })).toBe(403);
});

it("says which port is taken", async () => {
  const port = await webPort();
  expect(await new Piped(`web --port ${port}`).exit()).toMatchObject({
    status: 1,
    stderr: expect.stringContaining(`Port ${port} is already in use`),
  });
});
