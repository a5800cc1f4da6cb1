import { expect, it } from "vitest";
import { isOwnPage } from "./own-page.ts";

it.each([
  ["on a home network", "http://192.168.1.20:7447", { host: "192.168.1.20:7447" }],
  ["by IPv6", "http://[fd00::1]:7447", { host: "[fd00::1]:7447" }],
  ["by the machine's name", "http://desk:7447", { host: "DESK:7447" }],
  ["by a local name", "http://desk.local:7447", { host: "desk.local:7447" }],
  ["behind a tunnel", "https://game.example", { host: "game.example" }],
  ["behind a tunnel that names its port", "https://game.example", { host: "game.example:443" }],
  [
    "behind a tunnel that rewrites the host",
    "https://game.example",
    { host: "127.0.0.1:7447", "x-forwarded-host": "game.example, inner" },
  ],
])("knows its own page %s", (_, origin, headers) => {
  expect(isOwnPage(origin, headers)).toBe(true);
});

it.each([
  ["another site", "https://other.example", { host: "127.0.0.1:7447" }],
  ["another site behind the tunnel", "https://other.example", { host: "game.example" }],
  ["another port", "http://127.0.0.1:8080", { host: "127.0.0.1:7447" }],
  ["a site that points its name here", "http://other.example:7447", { host: "other.example:7447" }],
  ["a name that only looks local", "http://a.local.example:7447", { host: "a.local.example:7447" }],
  ["a file or a sandbox", "null", { host: "127.0.0.1:7447" }],
  ["an empty origin", "", { host: "" }],
  ["an origin with a user", "http://a@127.0.0.1:7447", { host: "127.0.0.1:7447" }],
  ["a call with no host", "http://undefined", {}],
])("does not take %s for it", (_, origin, headers) => {
  expect(isOwnPage(origin, headers)).toBe(false);
});

it("takes the host's word for where its page is, and for no other place", () => {
  const [headers, url] = [{ host: "127.0.0.1:7447" }, "http://desk.example:8000/ballpark/"];
  expect(isOwnPage("http://desk.example:8000", headers, url)).toBe(true);
  expect(isOwnPage("http://desk.example", headers, url)).toBe(false);
});
