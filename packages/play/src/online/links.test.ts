import { expect, it } from "vitest";
import { linkTo, passIn, visitOf } from "./links.ts";

const PAGE = "http://192.168.1.20:7447/";
const LINK = `${PAGE}#join=YARP-87S3`;
const AT_HOME = { host: "192.168.1.20", port: 7447, url: PAGE };

it.each([
  ...[
    ..."., ;:!?)]>'\"/*_…。”»",
    "%22",
    ".%22",
    "%3E",
    "?from=chat",
    "&from=chat",
    "%",
    "\n",
    " see you",
  ].map((end) => LINK + end),
  ...[`(${LINK}).`, `<${LINK}>`, `"${LINK}",`, `“${LINK}”`, `**${LINK}**`, `Play  ${LINK}`],
  `[${LINK}](${LINK})`,
  `${PAGE}%23join=YARP-87S3`,
  `${PAGE}%23join%3DYARP-87S3/`,
  `${PAGE}%2523join%253dYARP-87S3.`,
  `${PAGE}?from=chat#join=YARP-87S3`,
  `${PAGE}index.html#JOIN=YARP-87S3`,
  "HTTP://192.168.1.20:7447/#join=YARP-87S3",
  "http://192.168.1.20:7447#join=YARP-87S3",
  "(192.168.1.20:7447/#join=YARP-87S3)",
])("reads %j", (text) => {
  expect(visitOf(text, "join")).toEqual({ address: AT_HOME, code: "YARP-87S3" });
});

it.each([
  ["https://game.example/a/b/#join=x", "game.example", 443, "https://game.example/a/b/"],
  ["https://game.example:8443/a", "game.example", 8443, "https://game.example:8443/a/"],
  ["(https://game.example/a/).", "game.example", 443, "https://game.example/a/"],
  ["http://game.example", "game.example", 80, "http://game.example/"],
  ["game.example/#join=x", "game.example", 443, "https://game.example/"],
  ["[http://[fd00::2]:7447/]", "fd00::2", 7447, "http://[fd00::2]:7447/"],
  ["http://[fd00::2]", "fd00::2", 80, "http://[fd00::2]/"],
  ["[fd00::2]:1/#join=x", "fd00::2", 1, "http://[fd00::2]:1/"],
  ["[::1]", "::1", 7447, undefined],
  ["desk", "desk", 7447, undefined],
  ["desk:1,", "desk", 1, undefined],
])("finds the host of %s", (text, host, port, url) => {
  expect(visitOf(text, "join").address).toEqual({ host, port, url });
});

it.each([
  "",
  "#join=x",
  "a:0",
  "a:65536",
  "a 7447",
  "ftp://a/",
  "http://me@a/",
  "http://a/\x1b[0m/",
])("refuses %j", (text) => expect(() => visitOf(text, "join")).toThrow("Give the host's link"));

it.each(["", "#", "#join", "#join=", "#watch=.", "%23join="])("finds no code after %j", (end) => {
  expect(visitOf(PAGE + end, "join")).toEqual({ address: AT_HOME, code: undefined });
});

it("takes no seat with a link to join that is to be watched, unless a code is given", () => {
  expect(() => visitOf(LINK, "watch")).toThrow('That link is to join with. Use "join"');
  expect(visitOf(LINK, "watch", "look").code).toBe("look");
});

it.each([
  ["één", "één"],
  ["山田", "山田"],
  ["a.b_c", "a.b_c"],
  ["end.", "end.-"],
  ["end_", "end_-"],
])("brings the code %s through a link, but for a dash", (code, read) => {
  const link = `${linkTo(PAGE, "watch", code)}.`;
  expect(passIn(link)).toEqual({ to: "watch", code: read });
  expect(passIn(encodeURIComponent(link))).toEqual({ to: "watch", code: read });
});
