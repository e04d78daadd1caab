import { once } from "node:events";
import { createServer, request } from "node:http";
import { connect } from "node:net";
import { afterTest } from "./server.ts";

/** A proxy that strips the headers of an upgrade, as one does until it is told otherwise: see `passesUpgrades`. */
export async function startPlainProxy(server) {
  const open = new Set();
  const relay = createServer((incoming, outgoing) => {
    const { url: path, method, headers } = incoming;
    const onward = request({ host: "127.0.0.1", port: server.port, path, method, headers }, (answer) =>
      answer.pipe(outgoing.writeHead(answer.statusCode, answer.headers)),
    );
    incoming.pipe(onward.on("error", () => outgoing.destroy()));
  });
  const proxy = { url: "", passesUpgrades: false };
  relay.on("connection", (socket) => open.add(socket));
  relay.on("upgrade", ({ url, headers }, socket) => {
    const { upgrade: _upgrade, connection: _connection, ...plain } = headers;
    const lines = Object.entries(proxy.passesUpgrades ? headers : plain).map(
      (pair) => `${pair.join(": ")}\r\n`,
    );
    const onward = connect(server.port, "127.0.0.1");
    open.add(onward);
    onward.write(`GET ${url} HTTP/1.1\r\n${lines.join("")}\r\n`);
    for (const [from, to] of [
      [socket, onward],
      [onward, socket],
    ])
      from.on("error", () => to.destroy()).pipe(to);
  });
  await once(relay.listen(0, "127.0.0.1"), "listening");
  afterTest(() => {
    relay.close();
    for (const socket of open) socket.destroy();
  });
  proxy.url = `http://127.0.0.1:${relay.address().port}`;
  return proxy;
}
