import ReconnectingWebSocket from "partysocket/ws";
import type { ClientMessage, ServerMessage } from "../../shared/socket.ts";
import { urlOf } from "../browser/navigation.ts";
import { reloadIfOutdated } from "./build.ts";
import { jittered, untilReachable } from "./reach.ts";
import { offline, socketBlocked } from "./status.ts";

const PING_EVERY_MS = 10_000;
const ANSWER_WITHIN_MS = 5_000;

export interface Subscriber {
  /** Send your join here: it runs now if the socket is open, and after every reconnect. */
  opened(): void;
  /** Gets every message of the page's socket; pick out your own. */
  received(message: ServerMessage): void;
}

const subscribers = new Set<Subscriber>();
let socket: ReconnectingWebSocket | undefined;
let deadline: number | undefined;
/** Whether the server answered over HTTP just before the socket that is now opening. */
let serverAnswered = false;

function clearDeadline(): void {
  clearTimeout(deadline);
  deadline = undefined;
}

/** A sleeping phone's socket dies without closing. Only silence gives it away. */
export function probe(): void {
  if (deadline !== undefined || !send({ type: "ping" })) return;
  deadline = window.setTimeout(() => socket?.reconnect(), ANSWER_WITHIN_MS);
}

/** Firefox holds back a socket for up to a minute once several have failed, so HTTP finds out when to try. */
async function addressOnceReachable(): Promise<string> {
  if (offline.peek()) {
    await untilReachable(() => {
      socketBlocked.value = false;
    });
    serverAnswered = true;
  }
  return urlOf("ws").replace(/^http/, "ws");
}

function connect(): ReconnectingWebSocket {
  const created = new ReconnectingWebSocket(addressOnceReachable, [], {
    minReconnectionDelay: jittered(500),
    maxReconnectionDelay: jittered(5_000),
    reconnectionDelayGrowFactor: 1.6,
    connectionTimeout: 8_000,
    maxEnqueuedMessages: 0,
  });
  created.addEventListener("open", () => {
    serverAnswered = false;
    offline.value = false;
    socketBlocked.value = false;
    for (const subscriber of [...subscribers]) subscriber.opened();
  });
  created.addEventListener("close", () => {
    clearDeadline();
    offline.value = true;
    if (serverAnswered) socketBlocked.value = true;
    serverAnswered = false;
  });
  created.addEventListener("message", ({ data }) => {
    clearDeadline();
    const message = JSON.parse(data) as ServerMessage;
    if ("build" in message) reloadIfOutdated(message.build);
    for (const subscriber of [...subscribers]) subscriber.received(message);
  });
  setInterval(probe, PING_EVERY_MS);
  for (const wake of ["online", "offline", "pageshow", "focus"]) addEventListener(wake, probe);
  document.addEventListener("visibilitychange", probe);
  return created;
}

/** False if the socket is down. Nothing is queued: send again from `opened`. */
export function send(message: ClientMessage): boolean {
  if (socket?.readyState !== WebSocket.OPEN) return false;
  socket.send(JSON.stringify(message));
  return true;
}

/** Listens on the page's one socket, opening it if need be. Returns the way to stop. */
export function subscribe(subscriber: Subscriber): () => void {
  socket ??= connect();
  subscribers.add(subscriber);
  if (socket.readyState === WebSocket.OPEN) subscriber.opened();
  return () => void subscribers.delete(subscriber);
}
