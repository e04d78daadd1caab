import { expect, test } from "vitest";
import { lanAddresses, ServerAddresses } from "../../../server/access/addresses.ts";

const adapter = (address, mac = "a4:83:e7:00:00:01", internal = false) => [
  { family: "IPv4", address, mac, internal },
];

test("a real adapter comes before virtual ones, whatever they are called", () => {
  const addresses = lanAddresses({
    lo: adapter("127.0.0.1", undefined, true),
    en5: adapter("169.254.3.3"),
    docker0: adapter("172.17.0.1"),
    "vEthernet (WSL)": adapter("172.20.0.1"),
    "Ethernet 2": adapter("192.168.56.1", "0a:00:27:00:00:0c"),
    utun3: adapter("100.64.0.2", "00:00:00:00:00:00"),
    "Wi-Fi": adapter("192.0.2.44"),
  });
  expect(addresses[0]).toBe("192.0.2.44");
  expect(addresses).toHaveLength(6);
});

test("the public URL comes first, and a loopback server has no other", () => {
  expect(new ServerAddresses("0.0.0.0", "https://games.example/crowsnest/").baseUrls[0]).toBe(
    "https://games.example/crowsnest",
  );
  expect(new ServerAddresses("127.0.0.1", undefined)).toMatchObject({ baseUrls: [], loopbackOnly: true });
});
