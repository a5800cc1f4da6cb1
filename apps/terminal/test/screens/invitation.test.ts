import {
  bothShow,
  choose,
  hostCall,
  oneNetwork,
  runPiped,
  says,
  start,
} from "@ballpark/cli/testing";
import { encode } from "uqr";
import { expect, it } from "vitest";

const LINK = /http:\/\/192\.168\.1\.20:\d+\/#join=open-sesame/;
const PAGE = "http://192.168.1.20:40000/";

function twoNetworks() {
  const shared = oneNetwork();
  shared.network.hosts = [
    { host: "192.168.1.20", network: "Wi-Fi" },
    { host: "100.101.1.2", network: "Tailscale" },
  ];
  return shared;
}

async function invitation(flags: string, size = {}) {
  const ann = start(`${hostCall("pong")} --watch-code look ${flags}`, {
    ...twoNetworks(),
    ...size,
  });
  await ann.waitFor("stop waiting");
  return ann.screen;
}

async function hosting(flags = "", options = {}) {
  const shared = twoNetworks();
  const call = `${hostCall("golden-goal")} --watch-code look ${flags}`.trim();
  const ann = start(call, { ...shared, ...options });
  await ann.waitFor(() => (ann.screen.text + ann.stdout).includes("#watch="));
  return { ann, shared };
}

it("shows a QR code of the link at 80 × 24, with both links and both lines", async () => {
  const screen = await invitation("");
  for (const way of [LINK, /#watch=look/, /ballpark join .* open-sesame/, /ballpark watch .* look/])
    expect(screen.text).toMatch(way);
  const corner = screen.find("█")!;
  const { data } = encode(LINK.exec(screen.text)![0], { ecc: "L", border: 2 });
  const isDark = (x: number, y: number) =>
    !(y % 2 ? "█▄" : "█▀").includes(screen.cell({ x: corner.x + x, y: corner.y + (y >> 1) }).text);
  expect(data.map((row, y) => row.map((_, x) => isDark(x, y)))).toEqual(data);
});

it("has the QR code above the links in a narrow window", async () => {
  const { text } = await invitation("", { width: 40, height: 30 });
  expect(text).toMatch(/╭.*█.*Tab other address.*╰/s);
  expect(text.replace(/ │\n│ /g, "")).toMatch(LINK);
});

it.each([
  ["", { width: 60, height: 10 }],
  ["", { width: 80, height: 23 }],
  ["--ascii", {}],
])("has the links whole, but no QR code, with '%s' at %o", async (flags, size) => {
  const { text } = await invitation(flags, size);
  expect(text).toMatch(LINK);
  expect(text).toMatch(/ballpark watch .* look/);
  expect(text).toContain("Tab other address");
  expect(text).not.toContain("█");
});

it.each(["", "--url http://localhost:8080/"])(
  "has no QR code for loopback, with '%s'",
  async (flags) => {
    const ann = start(`${hostCall("pong")} ${flags}`.trim(), oneNetwork());
    await ann.waitFor("works on this machine only");
    expect(ann.screen.text).toContain("#join=open-sesame");
    expect(ann.screen.text).not.toContain("█");
  },
);

it("shows each address in turn, and keeps the last for spectators", async () => {
  const { ann, shared } = await hosting();
  for (const shown of ["2 of 2: Tailscale", "1 of 2: Wi-Fi", "2 of 2: Tailscale"]) {
    ann.send("\t");
    await ann.waitFor(`Address ${shown}`);
  }
  expect(ann.screen.text.match(/100\.101\.1\.2:/g)).toHaveLength(4);
  await bothShow([ann, start(["join", `${PAGE}#join=open-sesame.`], shared)], "Ann to play");
  ann.send("p");
  await ann.waitFor("ballpark watch 100.101.1.2:40000 --code look");
});

it("lists the other addresses in plain play", async () => {
  const { ann } = await hosting("", { piped: true });
  expect(ann.stdout).toContain("to type: ballpark join 192.168.1.20:40000 --code open-sesame\n");
  expect(ann.stdout).toContain("(Tailscale): http://100.101.1.2:40000/#join=open-sesame\n");
});

it("joins by a long link that is pasted into the menu", async () => {
  const url = `https://${"a-long-name.".repeat(5)}example:40000/play/`;
  const { ann, shared } = await hosting(`--url ${url}`, { width: 140 });
  const bob = start("--ascii", shared);
  await bob.waitFor("Join a game");
  await choose(bob, "Join a game", "Address");
  bob.send(`\x1b[200~(${url}#join=open-sesame).\x1b[201~`);
  await bob.waitFor("open-sesame).");
  bob.send("\r\r\r");
  await bothShow([ann, bob], "Ann to play");
});

it.each([
  [`join ${PAGE}`, 2, "Give the code that is on the host's screen, with --code."],
  ["watch 192.168.1.20:40000", 2, "Give the code"],
  [`join ${PAGE}#watch=look`, 2, 'That link is to watch with. Use "watch"'],
  [`join ${PAGE}#join=wrong`, 1, "That is not the host's code."],
  ["join ftp://a/ --code a", 2, "Give the host's link"],
])("says why `%s` gets nobody in", async (call, status, cause) => {
  const { shared } = await hosting();
  expect(await runPiped(call, "", shared)).toMatchObject({
    status,
    stderr: expect.stringContaining(cause),
  });
});

it("has no link with --no-page", async () => {
  expect((await invitation("--no-page")).text).not.toContain("http");
});

it("prints the links of a tunnel in plain play, with the code made safe", async () => {
  const call = "host golden-goal --code één --watch-code look --url HTTPS://game.example:8443/a";
  const ann = start(call, { ...oneNetwork(), piped: true });
  await says(ann, "https://game.example:8443/a/#join=%C3%A9%C3%A9n\n");
  await says(ann, "https://game.example:8443/a/#watch=look\n");
  await says(ann, "ballpark join https://game.example:8443/a/ --code één\n");
  await says(ann, "ballpark watch https://game.example:8443/a/ --code look\n");
  await says(ann, "Another address (no tunnel): http://127.0.0.1:7447/#join=");
});

it.each([
  ["--url game.example", "such as https://game.example/"],
  ["--url https://a:b/", "such as https://game.example/"],
  ["--url https://game.example/#x", "such as https://game.example/"],
  ["--url https://game.example --no-page", "which --no-page turns off"],
])("refuses %s", async (flags, cause) => {
  expect(await runPiped(`host golden-goal ${flags}`)).toMatchObject({
    status: 2,
    stderr: expect.stringContaining(cause),
  });
});

const PICK = {
  game: {
    id: "pick",
    start: () => ({}),
    seats: () => [1, 2],
    legal: () => ["a"],
    step: (state: object) => ({ state, events: [] }),
    winner: () => null,
  },
  draw() {},
};

it.each([
  [{ width: 80, height: 24 }, /█.*--game.*#join=/s],
  [{ width: 60, height: 10 }, /╭.*#join=.*--game pick\.mjs.*╰/s],
])("has a link for a plug-in at %o", async (size, shown) => {
  const modules = { "./pick.mjs": PICK };
  const ann = start(hostCall("./pick.mjs"), { ...twoNetworks(), ...size, modules });
  await ann.waitFor("stop waiting");
  expect(ann.screen.text).toMatch(shown);
});

it("hosts a plug-in's latest save from the menu, as that is what a page gets", async () => {
  const modules = { "./pick.mjs": { ...PICK, title: "Early" } };
  const shared = { ...oneNetwork(), modules };
  const { store } = (await runPiped("games add ./pick.mjs", "", shared)).platform;
  const ann = start("--ascii", { ...shared, store });
  await ann.waitFor("Host a game");
  await choose(ann, "Host a game", "Listen on");
  await choose(ann, "Early", "Host Early");
  modules["./pick.mjs"] = { ...PICK, title: "Later" };
  ann.send("\r");
  await ann.waitFor("stop waiting");
  const link = /http\S+#join=\S+/.exec(ann.screen.text)![0];
  start(["join", link, "--game", "./pick.mjs"], shared);
  await ann.waitFor("Later");
});
