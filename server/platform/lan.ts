import { networkInterfaces } from "node:os";
import { StartError } from "./start-error.ts";

const PRIVATE = /^(10\.|192\.168\.|172\.(1[6-9]|2\d|3[01])\.)/;
/** Networks inside this machine, which no phone is on. */
const VIRTUAL = /^(docker|br-|veth|virbr|vmnet|vboxnet|vEthernet|utun|tun|wg|tailscale)/i;

/** The address at which others on the same network most likely reach this machine. */
export function lanAddress(interfaces = networkInterfaces()): string {
  const candidates = Object.entries(interfaces).flatMap(([name, addresses = []]) =>
    addresses
      .filter(
        ({ family, internal, address }) =>
          family === "IPv4" && !internal && !address.startsWith("169.254."),
      )
      .map(({ address }) => ({
        address,
        merit: (VIRTUAL.test(name) ? 0 : 2) + (PRIVATE.test(address) ? 1 : 0),
      })),
  );
  const [best] = candidates.sort((one, other) => other.merit - one.merit);
  if (!best)
    throw new StartError(
      "--lan needs a network, and this machine is on none. Join one, or set PUBLIC_URL.",
    );
  return best.address;
}
