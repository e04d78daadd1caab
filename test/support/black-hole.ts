import { once } from "node:events";
import { connect, createServer } from "node:net";
import { afterTest } from "./server.ts";

/** A TCP proxy in front of a test's server, whose sockets can be made to lose all they carry without closing. */
export async function blackHoleProxy(server) {
  const links = new Set();
  const proxy = createServer((client) => {
    const upstream = connect(server.port, "127.0.0.1");
    const link = { sockets: [client, upstream], isWebSocket: false, up: true, down: true };
    links.add(link);
    client.on("data", (data) => {
      link.isWebSocket ||= /^upgrade: websocket/im.test(data.toString("latin1"));
      if (link.up) upstream.write(data);
    });
    upstream.on("data", (data) => link.down && client.write(data));
    for (const socket of link.sockets) {
      socket.on("error", () => {});
      socket.on("close", () => link.down && link.sockets.map((each) => each.end()));
    }
  }).listen(0, "127.0.0.1");
  await once(proxy, "listening");
  afterTest(() => {
    proxy.close();
    for (const { sockets } of links) for (const socket of sockets) socket.destroy();
  });
  return {
    url: `http://127.0.0.1:${proxy.address().port}`,
    /** Affects the WebSockets open now. With `answersOnly`, the server still hears them. */
    swallow({ answersOnly = false } = {}) {
      for (const link of links) if (link.isWebSocket) Object.assign(link, { up: answersOnly, down: false });
    },
  };
}
