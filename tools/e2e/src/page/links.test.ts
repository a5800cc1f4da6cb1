// Links as they come out of a chat.
import { expect, it } from "vitest";
import { CODE, hostCall, portIn, says } from "../support/online.ts";
import { Piped } from "../support/piped.ts";
import { TlsProxy } from "../support/proxy.ts";
import { open, PHONE } from "./browser.ts";

async function host() {
  const ann = new Piped(`${hostCall("golden-goal")} --watch-code look`);
  const port = await ann.waitFor(() => portIn(ann.stdout));
  return { ann, port, page: `http://127.0.0.1:${port}/` };
}

it("joins by a link with the end of a sentence on it", async () => {
  await (await open(`${(await host()).page}#join=${CODE}").`)).see("Ann to play");
});

it("joins by a link whose # is escaped, behind a tunnel with a path", async () => {
  const proxy = await TlsProxy.at("/play/");
  proxy.target = (await host()).port;
  const bob = await open(`${proxy.url}%23join%3D${CODE}/`, { ignoreHTTPSErrors: true });
  await bob.see("Ann to play");
  expect(bob.page.url()).toBe(`${proxy.url}#join=${CODE}`);
});

it("asks for the code that a link has lost, and again if it is wrong", async () => {
  const { ann, page } = await host();
  const bob = await open(page, PHONE);
  await bob.see("Type the code that is on the host's screen");
  await bob.page.getByLabel("Code").fill("wrong");
  await bob.tapButton("Join");
  await bob.see("That is not the host's code");
  await bob.tapButton("Type the code");
  await bob.page.keyboard.type("OPEN SESAME\n");
  await bob.see("Ann to play");

  const cy = await open(`${page}#watch=`);
  await cy.page.getByLabel("Code").pressSequentially("look\n");
  await says(ann, "1 watching");

  const di = await open(page);
  await di.page.getByRole("button", { name: "Open the menu" }).click();
  await di.see("Settings");
});
