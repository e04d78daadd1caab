import { once } from "node:events";
import { WebSocket } from "ws";
import { ServerMessage } from "../../shared/socket.ts";
import { applyTransition } from "../../shared/view.ts";
import { afterTest } from "./server.ts";

const matches = (pattern) => (message) =>
  typeof pattern === "function"
    ? pattern(message)
    : Object.entries(pattern).every(([key, value]) => message[key] === value);

let commands = 0;

/** A real client that keeps all that it hears, and checks each message against the protocol's schema. */
export async function connect(server, { schema = ServerMessage, ...options } = {}) {
  const ws = new WebSocket(`${server.url.replace("http", "ws")}/ws`, options);
  const messages = [];
  const texts = [];
  const waiters = new Set();
  const closed = new Promise((resolve) => ws.on("close", resolve));
  ws.on("error", () => {});
  ws.on("message", (data) => {
    const message = JSON.parse(data.toString());
    schema.parse(message);
    texts.push(data.toString());
    messages.push(message);
    for (const waiter of waiters) waiter(message);
  });
  afterTest(() => ws.terminate());
  await once(ws, "open");

  /** The first message from index `from` on that fits a predicate or some fields. Rejects if the socket closes first. */
  function find(pattern, from = 0) {
    const fits = matches(pattern);
    const found = messages.slice(from).find(fits);
    if (found) return Promise.resolve(found);
    return new Promise((resolve, reject) => {
      const waiter = (message) => fits(message) && waiters.delete(waiter) && resolve(message);
      waiters.add(waiter);
      closed.then(() => reject(new Error("The socket closed")));
    });
  }
  const send = (message) => ws.send(typeof message === "string" ? message : JSON.stringify(message));

  /** Sends, and resolves with the first later message that fits, or with a refusal. */
  function ask(message, pattern = { type: "error" }) {
    const answer = find((each) => each.type === "error" || matches(pattern)(each), messages.length);
    send(message);
    return answer;
  }

  const client = {
    ws,
    messages,
    texts,
    closed,
    find,
    send,
    ask,
    ofType: (type) => messages.filter((message) => message.type === type),
    /** Resolves once everything that the server owed has arrived. */
    settle: () => ask({ type: "ping" }, { type: "pong" }),
    async join(game, fields = {}) {
      const answer = await ask({ type: "join", game, ...fields }, { type: "joined" });
      await client.settle();
      return answer;
    },
    /** Resolves with the command's ack or refusal. */
    command(game, input, { id = `c${++commands}`, ...fields } = {}) {
      const answer = find((each) => each.id === id && ["ack", "error"].includes(each.type), messages.length);
      send({ type: "command", game, id, input, ...fields });
      return answer;
    },
    /** The game as a page would have it. Throws on a gap. */
    view(game) {
      let view = null;
      for (const { type, ...message } of messages.filter((each) => each.game === game)) {
        if (type === "snapshot") view = message;
        if (type !== "transition") continue;
        if (message.seq !== view.seq + 1) throw new Error(`Transition ${message.seq} came after ${view.seq}`);
        view = applyTransition(view, message);
      }
      return view;
    },
  };
  return client;
}

/** A client that has joined `game`, as its player if `token` is given. */
export async function joined(server, game, token = undefined) {
  const client = await connect(server);
  await client.join(game, { token });
  return client;
}
