import { once } from "node:events";
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { extname, join } from "node:path";
import { expect, it, onTestFinished } from "vitest";
import { FIXTURES, Home } from "../support/home.ts";
import { open, openApp } from "./browser.ts";
import { host } from "./host.ts";
import { Tab } from "./tab.ts";

const PATH = "/games/ballpark/";
const TYPES: Record<string, string> = {
  ".html": "text/html",
  ".css": "text/css",
  ".js": "text/javascript",
};

/** A plain web host. Its second build has other names and another title, and none of the first's scripts. */
async function webHost() {
  const site = { url: "", build: 1, isUp: true };
  const server = createServer(({ url = "" }, response) => {
    if (!site.isUp) return void response.destroy();
    const asked = url.slice(PATH.length).replace(/\?.*/, "") || "index.html";
    const isOld = site.build === 2 && /^(chunk|rest)-(?!2-)/.test(asked);
    const file = new URL(`../../../../apps/web/dist/${asked.replace("-2-", "-")}`, import.meta.url);
    if (!url.startsWith(PATH) || isOld || !existsSync(file))
      return void response.writeHead(404).end();
    const [type, body] = [TYPES[extname(asked)], readFileSync(file)];
    if (!type) return void response.end(body);
    const later = String(body)
      .replace(/(chunk-|rest-|"hash":")(?=\w{8})/g, "$12-")
      .replace("<title>", "$&Later ");
    response.setHeader("Content-Type", type).end(site.build === 1 ? body : later);
  }).listen(0, "127.0.0.1");
  onTestFinished(() => void server.close());
  await once(server, "listening");
  site.url = `http://127.0.0.1:${(server.address() as AddressInfo).port}${PATH}`;
  return site;
}

async function installed(url: string): Promise<Tab> {
  const tab = await open(url);
  await tab.page.evaluate(() => navigator.serviceWorker.ready.then(() => {}));
  return tab;
}

const cachesOf = ({ page }: Tab) => page.evaluate(() => caches.keys());

it("installs from a folder of a plain web host, and opens offline", async () => {
  const site = await webHost();
  const tab = await installed(site.url);
  const session = await tab.page.context().newCDPSession(tab.page);
  const { errors, data } = await session.send("Page.getAppManifest");
  expect([errors, JSON.parse(data ?? "").start_url]).toEqual([[], "./"]);
  site.isUp = false;
  await tab.page.goto(`${site.url}index.html?from=home`);
  await tab.click("Settings");
  await tab.see("Save everything");
  const widths = await tab.page.evaluate(() =>
    Promise.all(
      [180, 192, 512].map(
        async (size) =>
          (await createImageBitmap(await (await fetch(`icon-${size}.png`)).blob())).width,
      ),
    ),
  );
  expect(widths).toEqual([180, 192, 512]);
});

it("keeps an open page's build through an update, and then opens the later one offline", async () => {
  const site = await webHost();
  const old = await installed(site.url);
  await old.page.reload();
  await old.see("Settings");
  site.build = 2;
  const later = await old.another();
  expect(await later.page.title()).toBe("Later Ballpark");
  await later.see("Settings");
  await later.page.evaluate(
    async () => void (await (await navigator.serviceWorker.ready).update()),
  );
  await expect
    .poll(() =>
      later.page.evaluate(async () => Boolean((await navigator.serviceWorker.ready).waiting)),
    )
    .toBe(true);
  const isKept = await old.page.evaluate(async () => {
    const chunk = performance
      .getEntriesByType("resource")
      .find(({ name }) => name.includes("rest-"));
    return chunk && (await fetch(chunk.name)).ok;
  });
  expect(isKept).toBe(true);

  // A page of the origin that is out of the worker's scope sees the first build go.
  const context = old.page.context();
  const outside = await context.newPage();
  await outside.route("**/outside", (route) =>
    route.fulfill({ contentType: "text/html", body: "" }),
  );
  await outside.goto(new URL("/outside", site.url).href);
  site.isUp = false;
  for (const { page } of [old, later]) await page.close();
  await expect.poll(() => cachesOf(new Tab(outside))).toEqual([expect.stringContaining(" 2-")]);
  const next = await Tab.open(context, site.url);
  expect(await next.page.title()).toBe("Later Ballpark");
  await next.click("Settings");
  await next.see("Save everything");
});

it("has no worker at a host", async () => {
  const { port } = await host("golden-goal");
  expect((await fetch(`http://127.0.0.1:${port}/offline.js`)).status).toBe(404);
});

it("loads a terminal's file in UTF-16, and saves the same games", async () => {
  const text = readFileSync(join(FIXTURES, "../backup/everything.json"), "utf8");
  const path = join(new Home().path, "all.json");
  writeFileSync(path, `\uFEFF${text}`, "utf16le");
  const tab = await openApp();
  const chooser = tab.page.waitForEvent("filechooser");
  await tab.click("Settings", "Load everything");
  await (await chooser).setFiles(path);
  await tab.see(/12345678[\s\S]*10 new games/);
  await tab.page.reload();
  const download = tab.page.waitForEvent("download");
  await tab.click("Settings", "Save everything");
  const { games } = JSON.parse(readFileSync(await (await download).path(), "utf8"));
  expect(new Set(games)).toEqual(new Set(JSON.parse(text).games));
});

it("shows one tab's setting in the other", async () => {
  const first = await openApp();
  const second = await first.another();
  for (const tab of [first, second]) await tab.click("Settings", "Name   ");
  await second.press("Delete", "b", "o");
  await first.see(/Name +bo_/);
  await first.press("b");
  await second.see(/Name +bob_/);
});

it("says that IndexedDB does not open, and when it does after all", async () => {
  const tab = await openApp({
    prepare: () => {
      indexedDB.open = () => {
        throw new DOMException("", "UnknownError");
      };
    },
  });
  await tab.see("will not open your earlier games");
  await tab.page.evaluate(() => Reflect.deleteProperty(indexedDB, "open"));
  await tab.see("Your earlier games are back");
});

it.each(["WebAssembly", "Intl.Segmenter"])("says that %s is missing", async (name) => {
  const { page } = await openApp();
  await page.addInitScript(`delete globalThis.${name};
    addEventListener("error", (event) => event.preventDefault())`);
  await page.reload();
  await new Tab(page).see(`Ballpark needs ${name}`);
});
