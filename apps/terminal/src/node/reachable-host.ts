import { networkInterfaces } from "node:os";

/** The host that a friend should name: the one listened on, or else this machine's on its network. */
export function reachableHost(listenedOn: string | undefined): string {
  if (listenedOn && listenedOn !== "0.0.0.0" && listenedOn !== "::") return listenedOn;
  const outward = Object.entries(networkInterfaces()).flatMap(([name, addresses = []]) =>
    addresses
      .filter(({ family, internal }) => family === "IPv4" && !internal)
      .map(({ address }) => ({ name, address })),
  );
  const physical = outward.find(
    ({ name }) => !/^(docker|br-|veth|virbr|vmnet|vEthernet)/.test(name),
  );
  return (physical ?? outward[0])?.address ?? "127.0.0.1";
}
