// The usual broadcast with ws: serialise once, then `send` to each client.
import { createServer } from "node:http";
import { WebSocket, WebSocketServer } from "ws";
import { listen, play, snapshotOf } from "./game.mjs";

const http = createServer();
const rooms = new Map();

new WebSocketServer({ server: http }).on("connection", (ws) => {
  ws.on("error", () => {});
  ws.on("message", (data) => {
    const message = JSON.parse(data);
    if (!rooms.has(message.game)) rooms.set(message.game, new Set());
    const room = rooms.get(message.game);
    if (message.type === "join") {
      room.add(ws);
      ws.on("close", () => room.delete(ws));
      ws.send(JSON.stringify(snapshotOf(message.game)));
      return;
    }
    const { transition, ack } = play(message);
    const text = JSON.stringify(transition);
    for (const client of room) if (client.readyState === WebSocket.OPEN) client.send(text);
    ws.send(JSON.stringify(ack));
  });
});
listen(http);
