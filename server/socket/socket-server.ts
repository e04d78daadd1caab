import { type IncomingMessage, type Server, STATUS_CODES } from "node:http";
import type { Duplex } from "node:stream";
import { type WebSocket, WebSocketServer } from "ws";
import type { Caller } from "../access/access.ts";
import type { Gate } from "../access/gate.ts";
import type { AppParts } from "../access/parts.ts";
import { Refusal } from "../base/errors.ts";
import { toRefusal } from "../log/services.ts";
import { Connection } from "./connection.ts";
import { Conversation } from "./conversation.ts";
import type { Rooms } from "./rooms.ts";
import { Wire } from "./wire.ts";

/** Sockets are pinged a group at a time, so that a large audience is no periodic stall. */
const PULSE_GROUPS = 100;

function ignore(): void {}

function turnAway(socket: Duplex, { code, message, status }: Refusal): void {
  const body = JSON.stringify({ error: { code, message } });
  const headers = `Connection: close\r\nContent-Type: application/json\r\nContent-Length: ${Buffer.byteLength(body)}`;
  socket.on("error", ignore);
  socket.end(`HTTP/1.1 ${status} ${STATUS_CODES[status]}\r\n${headers}\r\n\r\n${body}`, () =>
    socket.destroy(),
  );
}

/** Accepts connections on `/ws`, and pings them to find those that have died. */
export class SocketServer {
  readonly #app: AppParts;
  readonly #rooms: Rooms;
  readonly #gate: Gate;
  readonly #upgrader: WebSocketServer;
  readonly #groups = Array.from({ length: PULSE_GROUPS }, () => new Set<Connection>());
  readonly #pulse: NodeJS.Timeout;
  #accepted = 0;
  #open = 0;

  constructor(http: Server, app: AppParts, rooms: Rooms, gate: Gate) {
    const { limits, metrics } = app.services;
    this.#app = app;
    this.#rooms = rooms;
    this.#gate = gate;
    this.#upgrader = new WebSocketServer({
      noServer: true,
      clientTracking: false,
      maxPayload: limits.maxMessageBytes,
      // Frames are built once for all clients and written past ws, which compression would break.
      perMessageDeflate: false,
      // ws would queue a pong for every ping, even to a client that has stopped reading.
      autoPong: false,
    });
    http.on("upgrade", (request, socket, head) => this.#upgrade(request, socket, head));
    metrics.gauge("connections", "Open sockets", () => this.#open);

    let turn = 0;
    const checkGroup = (): void => {
      for (const connection of this.#groups[turn++ % PULSE_GROUPS] ?? []) connection.checkPulse();
    };
    this.#pulse = setInterval(checkGroup, (limits.pingSeconds * 1000) / PULSE_GROUPS).unref();
  }

  close(): void {
    clearInterval(this.#pulse);
    this.#upgrader.close();
    for (const group of this.#groups) for (const connection of group) connection.shutDown();
  }

  #upgrade(request: IncomingMessage, socket: Duplex, head: Buffer): void {
    const { services } = this.#app;
    const { maxConnections } = services.limits;
    try {
      if (request.url?.split("?", 1)[0] !== "/ws") throw new Refusal("not_found", "The socket is at /ws.");
      this.#gate.checkOrigin(request);
      // The projector is usually on the server's own machine, and must get back in whoever fills the rest.
      const reserve = this.#gate.isLocal(request) ? Math.floor(maxConnections / 100) : 0;
      if (this.#open >= maxConnections + reserve) {
        throw new Refusal(
          "limit",
          `The server is at its limit of ${maxConnections} connections (--max-connections).`,
          503,
        );
      }
      const caller = this.#gate.identify(request);
      const anonymous = { address: caller.address, instructor: caller.instructor };
      this.#upgrader.handleUpgrade(request, socket, head, (ws) => this.#accept(ws, socket, anonymous));
    } catch (error) {
      turnAway(socket, toRefusal(error, services));
    }
  }

  #accept(ws: WebSocket, socket: Duplex, caller: Caller): void {
    const { limits } = this.#app.services;
    const wire = new Wire(ws, socket, limits.maxUnsentBytes);
    const connection = new Connection(
      ws,
      wire,
      new Conversation(wire, caller, this.#app, this.#rooms),
      limits,
    );
    const group = this.#groups[this.#accepted++ % PULSE_GROUPS];
    group?.add(connection);
    this.#open++;
    // ws closes the socket itself, with the fitting code; unheard, the error would end the process.
    ws.on("error", ignore);
    ws.on("close", () => {
      group?.delete(connection);
      this.#open--;
      connection.ended();
    });
  }
}
