// The usual broadcast with Socket.IO: one room a game, over WebSocket only.
import { createServer } from "node:http";
import { Server } from "socket.io";
import { listen, play, snapshotOf } from "./game.mjs";

const http = createServer();
// A pipelined burst holds this server for longer than its default 20 s, after which it would drop every client.
const io = new Server(http, { transports: ["websocket"], serveClient: false, pingTimeout: 600_000 });

io.on("connection", (socket) => {
  socket.on("m", (message) => {
    if (message.type === "join") {
      socket.join(message.game);
      socket.emit("m", snapshotOf(message.game));
      return;
    }
    const { transition, ack } = play(message);
    io.to(message.game).emit("m", transition);
    socket.emit("m", ack);
  });
});
listen(http);
