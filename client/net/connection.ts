import ReconnectingWebSocket from "partysocket/ws";
import type { ClientMessage, ServerMessage } from "../../shared/socket.ts";
import { urlOf } from "../browser/navigation.ts";
import { reloadIfOutdated } from "./build.ts";
import { offline } from "./status.ts";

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

/** Spreads a room's retries, so that a restarted server does not get them all at once. */
export function jittered(milliseconds: number): number {
  return milliseconds * (0.5 + Math.random());
}

function clearDeadline(): void {
  clearTimeout(deadline);
  deadline = undefined;
}

/** A sleeping phone's socket dies without closing. Only silence gives it away. */
export function probe(): void {
  if (deadline !== undefined || !send({ type: "ping" })) return;
  deadline = window.setTimeout(() => socket?.reconnect(), ANSWER_WITHIN_MS);
}

/** The library's first retry is immediate, so the wait that spreads it is here. */
async function addressAfterPause(): Promise<string> {
  if (offline.peek()) await new Promise((resolve) => setTimeout(resolve, Math.random() * 500));
  return urlOf("ws").replace(/^http/, "ws");
}

function connect(): ReconnectingWebSocket {
  const created = new ReconnectingWebSocket(addressAfterPause, [], {
    minReconnectionDelay: jittered(500),
    maxReconnectionDelay: jittered(5_000),
    reconnectionDelayGrowFactor: 1.6,
    connectionTimeout: 8_000,
    maxEnqueuedMessages: 0,
  });
  created.addEventListener("open", () => {
    offline.value = false;
    for (const subscriber of [...subscribers]) subscriber.opened();
  });
  created.addEventListener("close", () => {
    clearDeadline();
    offline.value = true;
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
