import { type NetworkInterfaceInfo, networkInterfaces } from "node:os";

const VIRTUAL_NAME =
  /^(docker|br-|bridge|veth|virbr|vmnet|vmenet|vboxnet|lxc|lxd|cni|podman|tun|tap|utun|wg|zt|tailscale|awdl|llw|ppp|ipsec)|virtual|vmware|hyper-v|wsl|vpn|zerotier/i;

/** VirtualBox, VMware, Hyper-V, Parallels, Docker, and none at all (a tunnel). Windows names these just "Ethernet 2". */
const VIRTUAL_MAC = /^(0a:00:27|00:50:56:c0|00:15:5d|00:1c:42|02:42|00:00:00:00:00:00)/i;

export function isLoopback(host: string): boolean {
  return /^(localhost|(::ffff:)?127\.\d+\.\d+\.\d+|::1|\[::1\])$/i.test(host);
}

function isWildcard(host: string): boolean {
  return host === "0.0.0.0" || host === "::";
}

function httpUrl(host: string, port: number): string {
  return `http://${host.includes(":") ? `[${host}]` : host}:${port}`;
}

/** This machine's IPv4 addresses, those that a phone could reach first. */
export function lanAddresses(
  interfaces: NodeJS.Dict<NetworkInterfaceInfo[]> = networkInterfaces(),
): string[] {
  const doubt = (name: string, { mac, address }: NetworkInterfaceInfo): number =>
    4 * Number(address.startsWith("169.254.")) +
    2 * Number(VIRTUAL_NAME.test(name)) +
    Number(VIRTUAL_MAC.test(mac));
  return Object.entries(interfaces)
    .flatMap(([name, infos = []]) =>
      infos
        .filter((info) => info.family === "IPv4" && !info.internal)
        .map((info) => ({ address: info.address, doubt: doubt(name, info) })),
    )
    .sort((a, b) => a.doubt - b.doubt)
    .map(({ address }) => address);
}

/** Where this server is found. A laptop changes networks, so its addresses are looked up again every few seconds. */
export class ServerAddresses {
  readonly #host: string;
  readonly #publicUrl: string | undefined;
  #lan: { addresses: string[]; time: number } | null = null;
  port = 0;

  constructor(host: string, publicUrl: string | undefined) {
    this.#host = host;
    this.#publicUrl = publicUrl?.replace(/\/+$/, "");
  }

  get localUrl(): string {
    return httpUrl(isWildcard(this.#host) ? "127.0.0.1" : this.#host, this.port);
  }

  get publicUrl(): string | null {
    return this.#publicUrl ?? null;
  }

  get loopbackOnly(): boolean {
    return isLoopback(this.#host) && !this.#publicUrl;
  }

  /** For other devices, the likeliest first. */
  get baseUrls(): string[] {
    const hosts = isWildcard(this.#host) ? this.#lanAddresses() : isLoopback(this.#host) ? [] : [this.#host];
    return [...(this.#publicUrl ? [this.#publicUrl] : []), ...hosts.map((host) => httpUrl(host, this.port))];
  }

  #lanAddresses(): string[] {
    if (!this.#lan || performance.now() - this.#lan.time > 3000) {
      this.#lan = { addresses: lanAddresses(), time: performance.now() };
    }
    return this.#lan.addresses;
  }
}
