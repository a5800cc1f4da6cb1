import {
  type Browser,
  type BrowserContext,
  type BrowserContextOptions,
  chromium,
  type Page,
} from "playwright-core";
import { afterAll, expect, onTestFinished } from "vitest";
import { CHROMIUM_FLAGS, findChromium } from "../programs.ts";
import { Piped } from "../support/piped.ts";
import { Tab } from "./tab.ts";

export const DESKTOP = { viewport: { width: 1280, height: 720 } };
export const PHONE = { viewport: { width: 390, height: 664 }, isMobile: true, hasTouch: true };
export const PHONE_ON_ITS_SIDE = { ...PHONE, viewport: { width: 844, height: 340 } };

export interface Options extends BrowserContextOptions {
  /** An arrow function, which runs in each page before the page's own script. */
  readonly prepare?: () => void;
}

/** Names that lead to loopback. Unlike its own address, they are not a secure context over plain HTTP. */
const NAMES = "--host-resolver-rules=MAP *.lan 127.0.0.1, MAP *.example 127.0.0.1";

let browser: Promise<Browser> | undefined;
afterAll(async () => (await browser)?.close());

/**
 * A browser with empty storage for an address, until the test ends. The test fails if any of
 * its tabs has an error, breaches its content security policy or calls another origin.
 */
async function contextFor(url: string, { prepare, ...options }: Options): Promise<BrowserContext> {
  browser ??= chromium.launch({ executablePath: findChromium(), args: [...CHROMIUM_FLAGS, NAMES] });
  const context = await (await browser).newContext({ colorScheme: "dark", ...DESKTOP, ...options });
  const faults: string[] = [];
  onTestFinished(async () => {
    await context.close();
    expect(faults).toEqual([]);
  });
  const expectOwn = (called: string): void => {
    if (called.startsWith("blob:")) return;
    const { origin } = new URL(called.replace(/^ws/, "http"));
    // A file has no origin, and may load nothing but itself, and a tournament's packs.
    const isOwn =
      origin === "null"
        ? called === url || called.includes("/index-games/")
        : origin === new URL(url).origin;
    if (!isOwn) faults.push(`It called ${called}`);
  };
  context.setDefaultTimeout(20_000);
  context.on("weberror", (error) => faults.push(error.error().stack || error.error().message));
  context.on("request", (request) => expectOwn(request.url()));
  context.on("page", (page) => page.on("websocket", (socket) => expectOwn(socket.url())));
  await context.exposeFunction("reportFault", (fault: string) => faults.push(fault));
  await context.addInitScript(`addEventListener("securitypolicyviolation", (event) =>
    reportFault("It breached " + event.violatedDirective + " with " + event.blockedURI))`);
  if (prepare) await context.addInitScript(prepare);
  return context;
}

export async function open(url: string, options: Options = DESKTOP): Promise<Tab> {
  return Tab.open(await contextFor(url, options), url);
}

/** For a page that is not the app. */
export async function openPage(url: string, options: Options = DESKTOP): Promise<Page> {
  const page = await (await contextFor(url, options)).newPage();
  await page.goto(url);
  return page;
}

/** Starts `ballpark web` until the test ends, and gives its address. */
function serve(): Promise<string> {
  const server = new Piped("web --port 0");
  return server.waitFor(() => /http\S+/.exec(server.stdout)?.[0]);
}

/** The whole app, at its menu. */
export async function openApp(options?: Options): Promise<Tab> {
  const tab = await open(await serve(), options);
  await tab.see("Golden Goal");
  return tab;
}
