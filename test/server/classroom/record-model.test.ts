import fc from "fast-check";
import { expect, test } from "vitest";
import { skipIfQuick } from "../../support/quick.ts";
import { SHIPS, tableOf, timedClass } from "../../support/record.ts";

// The model keeps who was there and who answered as plain lists, and a game as its shots and a stopwatch.

const SHOTS = 5;
const SQUARES = [...SHIPS, "0 0", "0 1", "0 2"];

const hitsOf = ({ shots }) => shots.filter((shot) => SHIPS.includes(shot)).length;
const outcomeOf = (game) =>
  hitsOf(game) === SHIPS.length ? "won" : game.shots.length === SHOTS ? "lost" : "unfinished";
const pick = (list, n) => list[n % list.length];

class Lesson {
  seats = [];
  /** Spare seats that were removed, each with the seat that keeps its record. */
  spares = [];
  taken = 0;
  /** The entries that the room has watched in a demo, each with the shots before it. */
  watched = new Set();
  rounds = [];
  frozen = false;
  /** Milliseconds in which play was not frozen. */
  stopwatch = 0;
  lab;

  constructor(lab) {
    this.lab = lab;
  }

  get round() {
    return this.rounds.findLast(({ ended }) => !ended);
  }

  get roomGame() {
    return this.round?.games.at(-1);
  }

  newGame(id) {
    return { id, shots: [], began: this.stopwatch, times: [] };
  }

  canPlay(game) {
    return game && !this.frozen && outcomeOf(game) === "unfinished";
  }

  /** The `n`th square that is left: low numbers aim well. */
  aim(game, n) {
    return pick(
      SQUARES.filter((square) => !game.shots.includes(square)),
      n,
    );
  }

  shoot(game, square) {
    if (this.round.mode === "demo") this.watched.add(`${game.shots}: ${square}`);
    game.shots.push(square);
    game.times.push(this.stopwatch);
    game.lastAt = this.lab.now();
    game.present = [...this.seats];
  }

  /** Every seat is in use, so each asks for its game. */
  async enrol(seat) {
    this.round?.present.push(seat);
    if (this.round?.mode === "race") this.round.own.set(seat, this.newGame((await this.lab.me(seat)).game));
  }

  othersOf(seat) {
    return this.seats.filter((other) => other !== seat && other.number === seat.number);
  }

  /** When a seat leaves its student, another of their seats keeps the records that it held. */
  handDown(seat) {
    const [heir] = this.othersOf(seat);
    for (const spare of this.spares) if (heir && spare.keeper === seat) spare.keeper = heir;
  }

  /** Each student's seats, removed ones included, oldest first. */
  get students() {
    return [...new Set(this.seats.map(({ number }) => number))].map((number) => {
      const seats = this.seats.filter((seat) => seat.number === number);
      const spares = this.spares.filter(({ keeper }) => seats.includes(keeper)).map(({ seat }) => seat);
      return Object.assign(
        [...seats, ...spares].sort((a, b) => a.order - b.order),
        { number },
      );
    });
  }

  async join(n) {
    const number = `s${n % 5}`;
    this.seats.push({ ...(await this.lab.room.join({ number })), number, order: this.taken++ });
    await this.enrol(this.seats.at(-1));
  }

  async remove(n) {
    const seat = pick(this.seats, n);
    if (!seat) return;
    await this.lab.room.host("DELETE", `/students/${seat.id}`);
    this.spares.push({ seat, keeper: seat });
    this.handDown(seat);
    this.seats = this.seats.filter((other) => other !== seat);
  }

  async handOver(n) {
    const seat = pick(this.seats, n);
    if (seat) seat.token = (await this.lab.room.host("POST", `/students/${seat.id}/token`)).body.token;
  }

  async renumber(n, m) {
    const seat = pick(this.seats, n);
    if (!seat) return;
    const number = `s${m % 5}`;
    if (number !== seat.number) this.handDown(seat);
    seat.number = number;
    await this.lab.room.host("PATCH", `/students/${seat.id}`, { number });
  }

  /** A student tries to take a classmate's number. */
  async steal(n, m) {
    const [seat, victim] = [pick(this.seats, n), pick(this.seats, m)];
    if (seat?.number === victim?.number) return;
    const { body } = await this.lab.room.seatOf(seat).call("PATCH", "/me", { number: victim.number });
    expect(body.error.code).toBe("number_taken");
  }

  async start(n) {
    const mode = pick(["demo", "crowd", "race"], n);
    await this.lab.room.round(mode, { shuffle: false, shots: SHOTS, voteSeconds: null });
    if (this.round) this.round.ended = true;
    this.frozen = false;
    const games = mode === "race" ? [] : [this.newGame((await this.lab.roomGame()).id)];
    this.rounds.push({ mode, games, own: new Map(), present: [], ballots: [] });
    for (const seat of this.seats) await this.enrol(seat);
  }

  async end() {
    await this.lab.room.host("POST", "/round/end");
    if (this.round) this.round.ended = true;
  }

  async freeze(n) {
    this.frozen = n % 3 === 0;
    await this.lab.room.host("PATCH", "", { frozen: this.frozen });
  }

  restart() {
    return this.lab.restart();
  }

  /** Starts over, or takes back the last shot. */
  async sequel(n) {
    const game = this.roomGame;
    if (!game || this.frozen) return;
    if (n % 2 || game.shots.length === 0) {
      this.round.games.push(this.newGame(await this.lab.sequel("again")));
      return;
    }
    const id = await this.lab.sequel("branch", { seq: game.shots.length + 1 });
    this.round.games.push({ ...game, id, shots: game.shots.slice(0, -1), times: game.times.slice(0, -1) });
  }

  /** Up to five shots, in one student's game or the room's. */
  async play(n, m) {
    const seat = pick(this.seats, n);
    const game = this.roomGame ?? this.round?.own.get(seat);
    for (let left = 1 + (m % 5); left > 0 && this.canPlay(game); left--) {
      const square = this.aim(game, m % 3 ? 0 : m);
      await (this.roomGame ? this.lab.enter(square) : this.lab.race(seat, square));
      this.shoot(game, square);
    }
  }

  /** A demo's question or a crowd's turn. The bits of `n` say who answers. */
  async ballot(n, m) {
    const { round, roomGame: game, lab } = this;
    const voters = this.seats.filter((_, index) => (n >> index) & 1);
    if (!this.canPlay(game) || (round.mode === "crowd" && voters.length === 0)) return;
    const square = this.aim(game, m);
    const subject = `${[...game.shots].sort()}: ${square}`;
    const isKnown = this.watched.has(subject) || this.watched.has(`${game.shots}: ${square}`);
    const guesses = voters.map((seat, index) => [seat, pick(["hit", "miss"], m >> index)]);
    const truth = SHIPS.includes(square) ? "hit" : "miss";
    if (round.mode === "demo") await lab.ask(square, ...guesses);
    else {
      const { id } = (await lab.room.view()).ballot;
      for (const seat of voters) await lab.vote(seat, id, square);
      await lab.room.host("POST", "/ballot/close", { ballot: id });
    }
    this.shoot(game, square);
    if (round.mode === "demo") this.watched.add(subject);
    if (round.mode === "demo" && isKnown) return;
    const right = guesses
      .filter(([, guess]) => round.mode === "demo" && guess === truth)
      .map(([seat]) => seat);
    round.ballots.push({
      isQuestion: round.mode === "demo",
      asked: [...this.seats],
      answered: voters,
      right,
    });
  }

  wait(milliseconds) {
    this.lab.wait(milliseconds / 1000);
    if (!this.frozen) this.stopwatch += milliseconds;
  }

  /** The games in which a student moved in a race, oldest seat first. */
  triesOf(seats, round) {
    return seats.map((seat) => round.own.get(seat)).filter((game) => game?.shots.length);
  }

  gameFor(seats, round) {
    if (round.mode === "race")
      return this.triesOf(seats, round)[0] ?? seats.flatMap((seat) => round.own.get(seat) ?? []).at(-1);
    const among = (list) => seats.some((seat) => list.includes(seat));
    if (!among(round.present)) return undefined;
    const finished = round.games.findLast((game) => outcomeOf(game) !== "unfinished");
    if (finished && among(finished.present)) return finished;
    return !finished || count(round.ballots, seats, "answered") > 0 ? round.games.at(-1) : undefined;
  }

  place(seats, round) {
    const movers = this.students.flatMap((each) => this.triesOf(each, round).slice(0, 1));
    const [own] = this.triesOf(seats, round);
    if (!own) return "";
    const merit = (game) =>
      outcomeOf(game) === "won" ? [0, game.shots.length, game.lastAt] : [1, -hitsOf(game), game.shots.length];
    const beats = (game) =>
      merit(game)
        .map((value, at) => value - merit(own)[at])
        .find(Boolean) < 0;
    return movers.filter(beats).length + (movers.some((game) => outcomeOf(game) === "won") ? 1 : 2);
  }

  results() {
    return this.rounds.flatMap((round, index) =>
      this.students.map((seats) => {
        const game = this.gameFor(seats, round);
        return {
          student: seats[0].name,
          number: seats.number,
          round: index + 1,
          mode: round.mode,
          outcome: game ? outcomeOf(game) : "absent",
          moves: game?.shots.length,
          time: game && Math.round(((game.times.at(-1) ?? game.began) - game.began) / 1000),
          "predictions right": game && round.mode === "demo" ? countRight(round.ballots, seats) : "",
          "replay link": game && `http://crowsnest.test/watch/${game.id}`,
          game: "battleship",
          place: this.place(seats, round),
          asked: count(round.ballots, seats, "asked"),
          answered: count(round.ballots, seats, "answered"),
        };
      }),
    );
  }

  marks() {
    const ballots = this.rounds.flatMap((round) => round.ballots);
    const questions = ballots.filter(({ isQuestion }) => isQuestion);
    return this.students.map((seats) => {
      const tries = this.rounds.map((round) => this.triesOf(seats, round));
      const answers = questions.map(({ answered }) => seats.filter((seat) => answered.includes(seat)));
      return {
        student: seats[0].name,
        number: seats.number,
        asked: count(ballots, seats, "asked"),
        answered: count(ballots, seats, "answered"),
        right: countRight(ballots, seats),
        races: this.rounds.filter(({ own }) => seats.some((seat) => own.has(seat))).length,
        "races won": tries.filter(([first]) => first && outcomeOf(first) === "won").length,
        questions: count(questions, seats, "asked"),
        "questions answered": count(questions, seats, "answered"),
        "races played": tries.filter(({ length }) => length > 0).length,
        conflicts: [...tries, ...answers].filter(({ length }) => length > 1).length,
      };
    });
  }
}

function count(ballots, seats, list) {
  return ballots.filter((ballot) => seats.some((seat) => ballot[list].includes(seat))).length;
}

/** The oldest seat that answered is the one that counts. */
function countRight(ballots, seats) {
  return ballots.filter(({ answered, right }) =>
    right.includes(seats.find((seat) => answered.includes(seat))),
  ).length;
}

const asText = (rows) =>
  rows.map((row) => Object.fromEntries(Object.entries(row).map(([name, value]) => [name, `${value ?? ""}`])));

const WEIGHTS = {
  play: 8,
  ballot: 7,
  join: 4,
  start: 3,
  freeze: 3,
  sequel: 3,
  remove: 2,
  handOver: 1,
  renumber: 2,
  steal: 1,
  end: 1,
  restart: 1,
};
const step = fc.tuple(
  fc.oneof(...Object.entries(WEIGHTS).map(([name, weight]) => ({ arbitrary: fc.constant(name), weight }))),
  fc.nat(255),
  fc.nat(255),
  fc.integer({ min: 1, max: 20_000 }),
);

test("the export of a random lesson is a simple model's", { timeout: 120_000 }, async () => {
  skipIfQuick();
  const seen = new Set();
  await fc.assert(
    fc.asyncProperty(fc.array(step, { minLength: 40, maxLength: 60 }), async (steps) => {
      const lab = await timedClass({ askNumber: true });
      const lesson = new Lesson(lab);
      for (const [name, n, m, milliseconds] of [["join", 0, 0, 1], ["join", 1, 0, 1], ...steps]) {
        lesson.wait(milliseconds);
        await lesson[name](n, m);
      }
      const [results, marks] = [await tableOf(lab.room), await tableOf(lab.room, "marks.csv")];
      await lab.server.stop();
      expect(results).toEqual(asText(lesson.results()));
      expect(marks).toEqual(asText(lesson.marks()));
      for (const { mode, outcome } of results) seen.add(`${mode} ${outcome}`);
    }),
    { seed: 13, numRuns: 25, endOnFailure: true },
  );
  expect(seen.size, "each mode won, lost, unfinished and absent").toBe(12);
});
