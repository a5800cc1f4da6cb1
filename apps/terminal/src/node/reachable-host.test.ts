import { expect, it } from "vitest";
import { defaultRoutesIn, rankHosts, reachableHosts } from "./reachable-host.ts";

const NO_MAC = "00:00:00:00:00:00";
const at = (address, mac = "3c:22:fb:01:02:03") => [
  { address, mac, internal: false, family: address.includes(":") ? "IPv6" : "IPv4" },
];
const WIFI = { "Wi-Fi": at("10.0.0.7") };
const hostsOf = (interfaces, routes = [], hasIPv6 = true) =>
  rankHosts(interfaces, routes, hasIPv6).map(({ host }) => host);

it.each([
  ["vboxnet0", at("192.168.57.1")],
  ["Ethernet 2", at("192.168.56.1")],
  ["Ethernet 3", at("192.168.99.1", "0a:00:27:00:00:05")],
  ["VMware Network Adapter VMnet8", at("192.168.80.1")],
  ["vEthernet (WSL)", at("172.20.0.1")],
  ["docker0", at("172.17.0.1")],
  ["bridge100", at("192.168.64.1")],
  ["Tailscale", at("100.101.1.2")],
  ["mesh", at("100.101.1.2")],
  ["utun4", at("10.8.0.2")],
  ["office", at("10.8.0.2", NO_MAC)],
  ["Ethernet", at("169.254.3.4")],
])("puts Wi-Fi before %s, with a routing table and without", (name, addresses) => {
  for (const routes of [[], ["Wi-Fi"], ["10.0.0.7"]])
    expect(hostsOf({ [name]: addresses, ...WIFI }, routes)).toEqual([
      "10.0.0.7",
      addresses[0].address,
    ]);
});

it("takes the preferred default route, whatever its interface is called", () => {
  const all = { eth0: at("192.168.1.5"), ...WIFI, "vEthernet (External)": at("100.70.0.9") };
  expect(hostsOf(all, ["100.70.0.9", "Wi-Fi"])).toEqual(["100.70.0.9", "10.0.0.7", "192.168.1.5"]);
});

it("takes a VPN's default route only if there is no other network", () => {
  const others = { docker0: at("172.17.0.1"), wg0: at("10.8.0.2", NO_MAC) };
  expect(hostsOf({ ...others, ...WIFI }, ["wg0"])).toEqual(["10.0.0.7", "10.8.0.2", "172.17.0.1"]);
  expect(rankHosts(others, ["wg0"], true)[0]).toEqual({ host: "10.8.0.2", network: "wg0" });
});

it("offers IPv6 only where it listens and an interface has nothing else, and loopback last", () => {
  const v6 = [...at("fe80::1"), ...at("fd00::2"), ...at("fd00::3")];
  const lo = [{ ...at("127.0.0.1")[0], internal: true }];
  expect(hostsOf({ lo, eth0: [...v6, ...at("10.0.0.7")] })).toEqual(["10.0.0.7"]);
  expect(hostsOf({ lo, eth0: v6 })).toEqual(["fd00::2"]);
  expect(hostsOf({ lo, eth0: v6 }, [], false)).toEqual(["127.0.0.1"]);
});

it("names only the address that it listens on", async () => {
  expect(await reachableHosts("::1")).toEqual([{ host: "::1" }]);
});

const LINUX = `Iface\tDestination\tGateway \tFlags\tRefCnt\tUse\tMetric\tMask\t\tMTU\tWindow\tIRTT
tun0\t00000000\t0100080A\t0003\t0\t0\t0\t00000080\t0\t0\t0
wlan0\t00000000\t0100000A\t0003\t0\t0\t600\t00000000\t0\t0\t0
eth0\t00000000\t0101A8C0\t0003\t0\t0\t100\t00000000\t0\t0\t0
docker0\t000011AC\t00000000\t0001\t0\t0\t0\t0000FFFF\t0\t0\t0
`;
const WINDOWS = `Aktive Routen:
     Netzwerkziel    Netzwerkmaske          Gateway    Schnittstelle Metrik
          0.0.0.0          0.0.0.0         10.0.0.1         10.0.0.7     35
          0.0.0.0          0.0.0.0   Auf Verbindung         10.8.0.2      5
     192.168.56.0    255.255.255.0   Auf Verbindung     192.168.56.1    281
Ständige Routen:
          0.0.0.0          0.0.0.0      192.168.1.1       1
`.replaceAll("\n", "\r\n");
const MACOS = `Destination        Gateway            Flags               Netif Expire
default            192.168.1.1        UGScg                 en7
default            10.0.0.1           UGSc           54        0     en0
default            link#22            UCSIg           bridge100      !
127                127.0.0.1          UCS                   lo0
`;

it.each([
  ["Linux", LINUX, ["eth0", "wlan0"]],
  ["Windows", WINDOWS, ["10.8.0.2", "10.0.0.7"]],
  ["macOS", MACOS, ["en7", "en0"]],
  ["no system", "", []],
])("reads the default routes of %s", (_, table, routes) => {
  expect(defaultRoutesIn(table)).toEqual(routes);
});
