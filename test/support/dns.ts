import { createSocket } from "node:dgram";
import { once } from "node:events";
import { afterTest } from "./server.ts";

/** A name server on loopback, as Docker has, that answers every question with whatever `addresses` then holds. */
export async function startDns(addresses) {
  const socket = createSocket("udp4").bind(0, "127.0.0.1");
  socket.on("message", (query, { port, address }) => {
    const header = [...query.subarray(0, 2), 0x81, 0x80, 0, 1, 0, addresses.length, 0, 0, 0, 0];
    // Each points back at the question's name: type A, class IN, one second to live, four bytes.
    const answers = addresses.flatMap((ip) => [
      0xc0,
      12,
      0,
      1,
      0,
      1,
      0,
      0,
      0,
      1,
      0,
      4,
      ...ip.split(".").map(Number),
    ]);
    socket.send(Buffer.from([...header, ...query.subarray(12), ...answers]), port, address);
  });
  afterTest(() => void socket.close());
  await once(socket, "listening");
  return `127.0.0.1:${socket.address().port}`;
}
