import { Client } from "./client.ts";
import { INSTRUCTOR_KEY, longGame } from "./servers.ts";
import { Viewer } from "./show.ts";

/** In a crowd each student votes on squares of their own, so that the projector's tally shows each vote's arrival. */
const [CROWD_SIDE, SQUARES_EACH] = [40, 5];

const ROUNDS = {
  crowd: { ...longGame(CROWD_SIDE), shuffle: false, voteSeconds: 4 },
  race: { kind: "battleship", map: { name: "classic" }, shots: 100 },
};

/** Joins a class by socket, as a projector if there is no token. `hear` gets every message after the welcome. */
export function openScreen(server, code, token, hear = () => {}) {
  return new Promise((resolve) => {
    const client = new Client(server, {
      opened: () => client.send({ type: "join_class", class: code, token }),
      message: (message) => (message.type === "class_joined" ? resolve() : hear(message)),
    });
  });
}

/** A phone: one connection, to the class and to the game that its seat names. */
class Student {
  /** What it has done that the projector has yet to show, oldest first. */
  #unseen = [];
  #unanswered = [];
  #acts = 0;
  #shot = new Set();

  constructor(lesson, index) {
    this.lesson = lesson;
    this.index = index;
    this.seated = new Promise((resolve) => {
      this.onSeated = resolve;
    });
    this.playing = new Promise((resolve) => {
      this.onPlaying = resolve;
    });
  }

  async join() {
    const { server, code } = this.lesson;
    Object.assign(this, await server.api("POST", `/api/classes/${code}/students`, { body: {} }));
    this.client = new Client(server, this);
    await this.seated;
  }

  /** Votes or moves. Resolves with the milliseconds until the projector showed it, or null for a late vote. */
  async act() {
    const { code, mode } = this.lesson;
    const moves = ++this.#acts;
    const { ballot, game } = this;
    const choice = mode === "crowd" ? this.#nextSquare() : `${Math.floor(moves / 10)} ${moves % 10}`;
    const sent = performance.now();
    const lag = new Promise((resolve) => this.#unseen.push({ ballot, choice, moves, sent, resolve }));
    if (mode === "race") {
      this.client.send({ type: "command", game, id: `c${moves}`, input: choice });
      return lag;
    }
    this.client.send({ type: "vote", class: code, ballot, choice });
    const answer = await new Promise((resolve) => this.#unanswered.push({ ballot, resolve }));
    return answer === "voted" ? lag : null;
  }

  /** The projector shows the act that `fits`, and so has got past those before it. */
  shown(fits) {
    for (const { resolve, sent } of this.#unseen.splice(0, this.#unseen.findIndex(fits) + 1))
      resolve(performance.now() - sent);
  }

  opened() {
    this.client.send({ type: "join_class", class: this.lesson.code, token: this.token });
  }

  transition(seq, bytes) {
    this.viewer.transition(seq, bytes);
  }

  /** A vote can cross with the end of its turn. */
  expects({ code, ballot }) {
    return code === "stale" && ballot !== undefined;
  }

  message(message) {
    if (message.type === "seat") this.#takeSeat(message);
    else if (message.type === "class") {
      this.ballot = message.ballot?.id ?? this.ballot;
      this.#shot.add(message.result?.entry);
    } else if (message.type === "snapshot") this.viewer.message(message);
    else if (message.ballot) {
      const oldest = this.#unanswered.findIndex(({ ballot }) => ballot === message.ballot);
      this.#unanswered.splice(oldest, 1)[0].resolve(message.type);
    }
    if (this.viewer?.seq && (this.ballot || this.lesson.mode === "race")) this.onPlaying();
  }

  #takeSeat({ game }) {
    this.onSeated();
    if (!game || game === this.game) return;
    this.game = game;
    this.viewer = new Viewer(game);
    this.client.send({ type: "join", game, token: this.lesson.mode === "race" ? this.token : undefined });
  }

  #nextSquare() {
    const squares = Array.from({ length: SQUARES_EACH }, (_, offset) => {
      const square = this.index * SQUARES_EACH + ((this.#acts + offset) % SQUARES_EACH);
      return `${Math.floor(square / CROWD_SIDE)} ${square % CROWD_SIDE}`;
    });
    this.choice = squares.find((square) => square !== this.choice && !this.#shot.has(square));
    return this.choice;
  }
}

/** One class with its host's page, its projector and its students, who all come from one address. */
export class Lesson {
  #byId = new Map();

  static async open(server, mode, size) {
    const lesson = new Lesson();
    const { code, token } = await server.api("POST", "/api/classes", { body: {}, token: INSTRUCTOR_KEY });
    const students = Array.from({ length: size }, (_, index) => new Student(lesson, index));
    await openScreen(server, code, token, () => {});
    await openScreen(server, code, undefined, (message) => lesson.#project(message));
    return Object.assign(lesson, { server, mode, code, token, students });
  }

  async fill() {
    await Promise.all(this.students.map((student) => student.join()));
    this.#byId = new Map(this.students.map((student) => [student.id, student]));
  }

  async startRound() {
    const { server, code, token, mode } = this;
    await server.api("POST", `/api/classes/${code}/rounds`, { body: { mode, ...ROUNDS[mode] }, token });
    await Promise.all(this.students.map((student) => student.playing));
  }

  #project({ type, rows, result, ballot }) {
    for (const { id, progress } of type === "roster" ? rows : [])
      if (progress) this.#byId.get(id).shown(({ moves }) => moves === progress.moves);
    for (const { id, tally } of [result, ballot].filter(Boolean)) {
      for (const [choice] of tally) {
        const [row, col] = choice.split(" ").map(Number);
        const student = this.students[Math.floor((row * CROWD_SIDE + col) / SQUARES_EACH)];
        student.shown((vote) => vote.ballot === id && vote.choice === choice);
      }
    }
  }
}
