import { Client } from "./client.ts";
import { inParallel } from "./measure.ts";

/** One connection to one game. It throws on any transition but the next. */
export class Viewer {
  seq = undefined;
  snapshots = 0;
  #game;
  #events;
  #onOpen;
  #onCaughtUp = null;
  #wanted = 0;

  /** `events` may have `transition(seq, bytes)` and `message(object)`. */
  constructor(game, events = {}) {
    this.#game = game;
    this.#events = events;
  }

  /** Joins, or resumes if it was joined before, and resolves once it has reached `seq`. */
  connect(server, { token = undefined, seq = 0 } = {}) {
    this.#onOpen = { type: "join", game: this.#game, token, since: this.seq };
    this.client = new Client(server, this);
    return this.reach(seq);
  }

  reach(seq) {
    this.#wanted = seq;
    return new Promise((resolve) => {
      this.#onCaughtUp = resolve;
    });
  }

  opened() {
    this.client.send(this.#onOpen);
  }

  transition(seq, bytes) {
    if (seq !== this.seq + 1) throw new Error(`Transition ${seq} came after ${this.seq}`);
    this.#advance(seq);
    this.#events.transition?.(seq, bytes);
  }

  message(message) {
    if (message.type === "snapshot") {
      this.snapshots++;
      this.#advance(message.seq);
    }
    this.#events.message?.(message);
  }

  #advance(seq) {
    this.seq = seq;
    if (!this.#onCaughtUp || seq < this.#wanted) return;
    this.#onCaughtUp();
    this.#onCaughtUp = null;
  }
}

/** One game, its player and its spectators. */
export class Show {
  spectators = [];
  deliveries = 0;
  bytes = 0;
  seq = 2;
  #side;
  #player;
  /** The moves under way, by the `seq` of their last transition. */
  #underWay = new Map();

  static async open(server, { spectators = 0, moves = 100 }) {
    const show = new Show();
    show.server = server;
    show.#side = Math.min(200, Math.max(10, Math.ceil(Math.sqrt(moves + 1))));
    show.game = await server.newGame(show.#side);
    show.#player = new Viewer(show.game.id, { message: (message) => show.#hearAck(message) });
    await show.#player.connect(server, { token: show.game.token });
    await show.admit(spectators);
    return show;
  }

  async admit(count, server = this.server) {
    const events = { transition: (seq, bytes) => this.#hearDelivery(seq, bytes) };
    await inParallel(count, 200, () => {
      const viewer = new Viewer(this.game.id, events);
      this.spectators.push(viewer);
      return viewer.connect(server);
    });
  }

  /**
   * Sends `count` shots in one write. Resolves, once the last has its ack and has reached every spectator, with the
   * milliseconds to each. A spectator who is skipped ahead never gets it, so the scenario runs out of time.
   */
  move(count = 1) {
    const commands = Array.from({ length: count }, () => {
      const square = this.seq++ - 2;
      const input = `${Math.floor(square / this.#side)} ${square % this.#side}`;
      return { type: "command", game: this.game.id, id: `c${square}`, input };
    });
    return new Promise((resolve) => {
      const move = { resolve, sent: performance.now(), unserved: this.spectators.length, ack: 0, last: 0 };
      this.#underWay.set(this.seq, move);
      this.#player.client.send(...commands);
    });
  }

  close() {
    for (const viewer of [this.#player, ...this.spectators]) viewer.client.close();
  }

  #hearDelivery(seq, bytes) {
    this.deliveries++;
    this.bytes += bytes;
    const move = this.#underWay.get(seq);
    if (!move || --move.unserved > 0) return;
    move.last = performance.now() - move.sent;
    this.#finish(seq, move);
  }

  #hearAck({ type, seq }) {
    const move = type === "ack" && this.#underWay.get(seq);
    if (!move) return;
    move.ack = performance.now() - move.sent;
    this.#finish(seq, move);
  }

  #finish(seq, { resolve, unserved, ack, last }) {
    if (unserved > 0 || ack === 0) return;
    this.#underWay.delete(seq);
    resolve({ ack, last });
  }
}
