// Which of this machine's addresses a friend can reach. Nothing here sends a packet.

import { execFile } from "node:child_process";
import { readFile } from "node:fs/promises";
import { type NetworkInterfaceInfo, networkInterfaces } from "node:os";
import { promisify } from "node:util";

export interface OwnHost {
  readonly host: string;
  /** The name of its network interface. */
  readonly network?: string;
}

type OwnHosts = readonly [OwnHost, ...OwnHost[]];
type Interfaces = ReturnType<typeof networkInterfaces>;

const VPN_NAME =
  /^(u?tun|tap|wg|ppp|ipsec|zt|feth|ham\d)|vpn|tailscale|zerotier|hamachi|wireguard/i;
/** A tunnel has no hardware address. The rest are adapters that Windows calls "Ethernet 2". */
const VPN_MAC = /^(00:00:00:00:00:00|00:ff:|00:05:9a|00:09:0f|02:50:41)/;
const VIRTUAL_NAME =
  /^(docker|podman|br-|bridge|veth|virbr|lx[cd]br|cni|vnic|vmnet|vboxnet)|vmware|virtualbox/i;
/** The host's side of VirtualBox and VMware. */
const VIRTUAL_MAC = /^(0a:00:27|00:50:56:c0)/;
const VIRTUALBOX_RANGE = /^192\.168\.56\./;
/** 100.64.0.0/10, which Tailscale uses, and some Wi-Fi too. */
const SHARED_RANGE = /^100\.(6[4-9]|[7-9]\d|1[01]\d|12[0-7])\./;
const HOME_RANGE = /^(192\.168|10|172\.(1[6-9]|2\d|3[01]))\./;

/** From the likeliest to reach a friend in the same room, to the least likely. */
const KINDS = ["routed", "home", "other", "vpn", "virtual", "link-local"] as const;

/** The hosts that a friend could name, the likeliest first: the one listened on, or else this machine's. */
export async function reachableHosts(listenedOn: string | undefined): Promise<OwnHosts> {
  if (listenedOn && listenedOn !== "0.0.0.0" && listenedOn !== "::") return [{ host: listenedOn }];
  const table = await routingTable().catch(() => "");
  return rankHosts(networkInterfaces(), defaultRoutesIn(table), listenedOn !== "0.0.0.0");
}

/** `routes` has the name or the address of each interface with a default route, the preferred first. */
export function rankHosts(interfaces: Interfaces, routes: string[], hasIPv6: boolean): OwnHosts {
  const hosts = Object.entries(interfaces).flatMap(([network, all = []]) => {
    const outward = all.filter(({ internal, address }) => !internal && !/^fe80:/i.test(address));
    const v4 = outward.filter(({ family }) => family === "IPv4");
    // An interface has many IPv6 addresses, and each makes a long link.
    return (v4.length > 0 || !hasIPv6 ? v4 : outward.slice(0, 1)).map((info) => {
      const route = routes.findIndex((each) => each === network || each === info.address);
      const rank = KINDS.indexOf(kindOf(network, info, route >= 0));
      return { host: info.address, network, rank, route: route >= 0 ? route : routes.length };
    });
  });
  const [first = { host: "127.0.0.1" }, ...others] = hosts
    .sort((a, b) => a.rank - b.rank || a.route - b.route)
    .map(({ host, network }) => ({ host, network }));
  return [first, ...others];
}

function kindOf(
  name: string,
  { address, mac }: NetworkInterfaceInfo,
  isRouted: boolean,
): (typeof KINDS)[number] {
  if (address.startsWith("169.254.")) return "link-local";
  // A VPN may take the default route, but the friend is on the Wi-Fi under it.
  if (VPN_NAME.test(name) || VPN_MAC.test(mac)) return "vpn";
  // A bridge with the default route is the machine's own way to its network.
  if (isRouted) return "routed";
  if (SHARED_RANGE.test(address)) return "vpn";
  if (VIRTUAL_NAME.test(name) || VIRTUAL_MAC.test(mac) || VIRTUALBOX_RANGE.test(address))
    return "virtual";
  return HOME_RANGE.test(address) ? "home" : "other";
}

/** A default route in the table of Linux, of Windows, and of macOS, which lists them by preference. */
const DEFAULT_ROUTES = [
  /^(?<by>\S+)\t0{8}\t(?:\w+\t){4}(?<metric>\d+)\t0{8}\t/gm,
  /^ *0\.0\.0\.0 +0\.0\.0\.0 +\S.* (?<by>\d+(?:\.\d+){3}) +(?<metric>\d+)\s*$/gm,
  /^default +[\d.]+ +\w+ +(?:\d+ +\d+ +)?(?<by>[a-z]\S*)/gm,
];

/** The name or the address of each interface with a default route, the preferred first. */
export function defaultRoutesIn(table: string): string[] {
  return DEFAULT_ROUTES.flatMap((row) => [...table.matchAll(row)])
    .map(({ groups: { by = "", metric = 0 } = {} }) => ({ by, metric: Number(metric) }))
    .sort((a, b) => a.metric - b.metric)
    .map(({ by }) => by);
}

async function routingTable(): Promise<string> {
  if (process.platform === "linux") return readFile("/proc/net/route", "utf8");
  // By its full path, since Windows would look in the current folder first.
  const [program, args] =
    process.platform === "win32"
      ? [`${process.env.SystemRoot}\\System32\\route.exe`, ["print", "-4"]]
      : ["/usr/sbin/netstat", ["-rn", "-f", "inet"]];
  return (await promisify(execFile)(program, args, { timeout: 2000, windowsHide: true })).stdout;
}
